import type { CaseFile } from '@shared/api/cases';
import type { Paper } from '@shared/appeals/critic/tracing/papers/paper';
import type { Enclosure } from '@shared/documents/enclosure';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { keep, kept, onShelf } from '../../worker/store/shelves';

/** The oldest gives way, and is then traced by its quotations until it is dropped again. */
const MAX_KEPT_PAPERS = 300;

/** A file's id is its hash. A listed paper's is its label's, which other claims share. */
const keyOf = ({ claim }: CaseFile, { id, source }: Enclosure) =>
  source === 'listed' ? `${claim.payer} ${claim.claimNumber} ${claim.patientName} ${id}` : id;

/** Keeps a paper's text in the clerk's locker, until they sign out or a patient is erased. */
export async function keepPages(file: CaseFile, enclosure: Enclosure, pages: string[]): Promise<void> {
  if (enclosure.state !== 'read') return;
  await keep('pages', keyOf(file, enclosure), pages);
  if ((await onShelf('pages').count()) > MAX_KEPT_PAPERS) await onShelf('pages').limit(1).delete();
}

/** The case's enclosures, each with its pages if it was read on this PC. */
export function usePapers(file: CaseFile): (Enclosure & Paper)[] {
  const { enclosures } = file;
  const keys = enclosures.filter(({ state }) => state === 'read').map((enclosure) => keyOf(file, enclosure));
  const { data: pages } = useQuery({
    queryKey: ['pages', keys],
    queryFn: async () =>
      new Map(await Promise.all(keys.map(async (key) => [key, (await kept('pages', key))?.value] as const))),
    placeholderData: keepPreviousData,
    networkMode: 'always',
    gcTime: 0,
  });
  // A paper that names someone else joins a case only when the clerk says that it is this patient's.
  return useMemo(
    () =>
      file.enclosures.map((enclosure) => ({
        ...enclosure,
        pages: pages?.get(keyOf(file, enclosure)),
        isVouchedFor: true,
      })),
    [file, pages],
  );
}
