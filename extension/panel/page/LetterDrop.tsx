import type { Reading } from '@shared/reading/reading';
import { useMutation } from '@tanstack/react-query';
import { ClipboardPaste, FileText } from 'lucide-react';
import { useState } from 'react';
import { fetchPortalFile } from '../papers/portal-file';
import { type Progress, ReadingFile } from '../papers/ReadingFile';
import { Button } from '../parts/Button';
import { TextArea } from '../parts/Field';
import { FileDrop } from '../parts/FileDrop';
import { Failure } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { claimsInFiles, claimsInText } from './read-letter';

interface Props {
  /** A PDF that the page shows beside its claim. */
  shownUrl?: string;
  onRead(letter: Reading): void;
}

export function LetterDrop({ shownUrl, onRead }: Props) {
  const [progress, setProgress] = useState<Progress>();
  const reading = useMutation({
    mutationFn: async (files: File[] | Promise<File>) => claimsInFiles([await files].flat(), setProgress),
    onSettled: () => setProgress(undefined),
    meta: { showsOwnError: true },
  });
  const read = (files: File[] | Promise<File>) => reading.mutate(files, { onSuccess: onRead });
  if (reading.isPending) return <ReadingFile name="the letter" progress={progress} />;
  return (
    <>
      <FileDrop what="a payer's letter" multiple onFiles={read} />
      <Failure error={reading.error} />
      <div className="row wrap">
        <SheetButton look="quiet" icon={ClipboardPaste} label="Paste an e-mail">
          {(close) => (
            <FormSheet
              title="Paste a letter or e-mail"
              action="Read it"
              onClose={close}
              onSubmit={async ({ text }) => onRead(await claimsInText(text('text')))}
            >
              <TextArea label="Its text" name="text" rows={10} autoFocus required />
            </FormSheet>
          )}
        </SheetButton>
        {shownUrl && (
          <Button look="quiet" icon={FileText} onClick={() => read(fetchPortalFile(shownUrl, 'the letter'))}>
            Read the PDF on this page
          </Button>
        )}
      </div>
    </>
  );
}
