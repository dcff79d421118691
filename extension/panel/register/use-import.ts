import type { RegisterUpload } from '@shared/api/registers';
import type { Taught } from '@shared/reading/registers/meanings';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { droppedFile } from '../desk/dropped-table';
import { ask, send } from '../desk/service';

const ASK_PROGRESS_EVERY_MS = 500;

export type Choices = Pick<RegisterUpload, 'sheet' | 'dates' | 'taught'>;

/** A register, or the closed claims that fraud triage learns from. */
export type FileKind = 'register' | 'closed';

async function importClosed(upload: RegisterUpload) {
  const { notes, ...counts } = await send('importClaims', upload);
  return { ...counts, cases: 0, skipped: 0, note: notes.join(' ') };
}

/** One file on its way in. Each choice has the service read it again, so the preview is what the import will do. */
export function useImport(file: File, holds: FileKind) {
  const isRegister = holds === 'register';
  const [ticket] = useState(() => crypto.randomUUID());
  const [choices, setChoices] = useState<Choices>({ taught: [] });
  const upload = async () => ({ ...(await droppedFile(file)), ...choices, ticket });

  const preview = useQuery({
    queryKey: ['previewRegister', ticket, choices],
    queryFn: async () => ask(isRegister ? 'previewRegister' : 'previewClaims', await upload()),
    placeholderData: keepPreviousData,
    // A preview quotes the register, so it is not kept once it is off the screen.
    gcTime: 0,
  });
  const saving = useMutation({
    mutationFn: async () => (isRegister ? send('importRegister', await upload()) : importClosed(await upload())),
    meta: { showsOwnError: true },
  });
  const busy = preview.isFetching || saving.isPending;
  const progress = useQuery({
    queryKey: ['importProgress', ticket, busy],
    queryFn: () => ask('importProgress', { ticket }),
    enabled: busy && isRegister,
    refetchInterval: ASK_PROGRESS_EVERY_MS,
    gcTime: 0,
  }).data?.progress;

  const choose = (choice: Partial<Choices>) => setChoices((earlier) => ({ ...earlier, ...choice }));
  const teach = (...lessons: Taught[]) => {
    const isKept = (old: Taught) => !lessons.some(({ kind, word }) => kind === old.kind && word === old.word);
    choose({ taught: [...choices.taught.filter(isKept), ...lessons] });
  };
  /** What was just chosen shows at once, while the file is read again. */
  const taughtAs = (kind: Taught['kind'], word: string) =>
    choices.taught.find((lesson) => lesson.kind === kind && lesson.word === word)?.meaning;

  const header: Taught['kind'] = isRegister ? 'header' : 'detail';
  return { header, preview, saving, busy, progress, choices, choose, teach, taughtAs };
}

export type Import = ReturnType<typeof useImport>;
