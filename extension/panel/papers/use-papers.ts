import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { CaseFile } from '@shared/api/cases';
import type { Paper } from '@shared/appeals/critic/tracing/papers/paper';
import type { Enclosure } from '@shared/documents/enclosure';
import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo } from 'react';
import type { HeldFile } from '../../files/letter-packet';
import { keep, kept, onShelf } from '../../worker/store/shelves';

export type CasePaper = Enclosure & Paper;

/** The oldest gives way, and must then be dropped again. */
const MAX_KEPT = { pages: 300, files: 100 };

/** A file's id is its hash. A listed paper's is its label's, which other claims share. */
const keyOf = ({ claim }: CaseFile, { id, source }: Enclosure) =>
  source === 'listed' ? `${claim.payer} ${claim.claimNumber} ${claim.patientName} ${id}` : id;

/** Keeps a paper and its text in the clerk's locker, until they sign out or a patient is erased. */
export async function keepPaper(file: CaseFile, enclosure: Enclosure, original: File, pages: string[]): Promise<void> {
  if (enclosure.state !== 'read' && enclosure.state !== 'unread') return;
  const key = keyOf(file, enclosure);
  await keep('files', key, { name: original.name, base64: toBase64(new Uint8Array(await original.arrayBuffer())) });
  if (enclosure.state === 'read') await keep('pages', key, pages);
  for (const shelf of ['pages', 'files'] as const)
    if ((await onShelf(shelf).count()) > MAX_KEPT[shelf]) await onShelf(shelf).limit(1).delete();
}

/** The file itself, if it was added on this PC. */
export async function heldFile(file: CaseFile, enclosure: Enclosure): Promise<HeldFile | undefined> {
  const key = keyOf(file, enclosure);
  const [original, pages] = [await kept('files', key), await kept('pages', key)];
  return original && { name: original.value.name, bytes: fromBase64(original.value.base64), texts: pages?.value };
}

/** The case's enclosures, each with its pages if it was read on this PC. */
export function usePapers(file: CaseFile): CasePaper[] {
  const keys = file.enclosures.filter(({ state }) => state === 'read').map((enclosure) => keyOf(file, enclosure));
  const found = useLiveQuery(
    () => Promise.all(keys.map((key) => kept('pages', key).then((row) => [key, row?.value] as const))),
    [keys.join()],
  );
  // A paper that names someone else joins a case only when the clerk says that it is this patient's.
  return useMemo(() => {
    const pages = new Map(found);
    return file.enclosures.map((each) => ({ ...each, pages: pages.get(keyOf(file, each)), isVouchedFor: true }));
  }, [file, found]);
}
