import type { CaseFile } from '@shared/api/cases';
import { withoutPatient } from '@shared/privacy/redact';
import { useEffect, useState } from 'react';
import { keep, kept } from '../../worker/store/shelves';
import { useSession } from '../desk/session';

/** Edits are kept on this PC as they are typed, without identifiers, so closing the panel loses nothing. */
export function useEdits({ claim, appeals }: CaseFile) {
  const { person } = useSession();
  const key = `${person.id} ${claim.payer} ${claim.claimNumber} ${appeals.filter(({ state }) => state === 'sent').length}`;
  return {
    key,
    load: async () => (await kept('drafts', key))?.value.text ?? null,
    keep: (text: string | null) =>
      keep('drafts', key, text === null ? null : { claimNumber: claim.claimNumber, text: withoutPatient(text, claim) }),
  };
}

/** The clerk's own text: `null` while they have left the composed draft as it is, `undefined` until that is known. */
export function useDraftText(file: CaseFile) {
  const edits = useEdits(file);
  const [typed, setTyped] = useState<string | null>();
  const returned = file.appeals.find(({ state }) => state === 'returned')?.text ?? null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is kept is loaded once for each key.
  useEffect(() => {
    void edits.load().then((text) => setTyped(text ?? returned));
  }, [edits.key]);
  const type = (text: string | null) => {
    setTyped(text);
    void edits.keep(text);
  };
  return [typed, type] as const;
}
