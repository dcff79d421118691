import type { CaseFile } from '@shared/api/cases';
import { withoutPatient } from '@shared/privacy/redact';
import { useEffect, useState } from 'react';
import { keep, kept } from '../../worker/store/shelves';
import { useSession } from '../desk/session';

export interface DraftText {
  /** The clerk's own text: `null` while they have left the composed draft as it is, `undefined` until that is known. */
  typed: string | null | undefined;
  type(text: string | null): Promise<void>;
}

/** Edits are kept on this PC as they are typed, without identifiers, so closing the panel loses nothing. */
export function useDraftText({ id, claim, appeals }: CaseFile): DraftText {
  const { person } = useSession();
  const sent = appeals.filter(({ state }) => state === 'sent');
  // Until the service has given the case, a draft goes by its claim's number and the letters known to be sent.
  const byNumber = [sent.length, 0].map((count) => `${person.id} ${claim.payer} ${claim.claimNumber} ${count}`);
  const [key = '', ...earlier] = new Set([...(id ? [`${person.id} ${id}`] : []), ...byNumber]);
  const [text, setText] = useState<string | null>();

  async function type(typed: string | null) {
    setText(typed);
    await keep(
      'drafts',
      key,
      typed === null ? null : { claimNumber: claim.claimNumber ?? id, text: withoutPatient(typed, claim) },
    );
    for (const old of earlier) await keep('drafts', old, null);
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is kept is loaded once for each key.
  useEffect(() => {
    void Promise.all([key, ...earlier].map((one) => kept('drafts', one))).then(([own, ...older]) => {
      const found = older.find(Boolean)?.value.text;
      if (own || found === undefined) setText(own?.value.text ?? null);
      else void type(found);
    });
  }, [key]);

  const isSent = typeof text === 'string' && sent.some((letter) => letter.text === withoutPatient(text, claim).trim());
  const returned = appeals.find(({ state }) => state === 'returned')?.text ?? null;
  return { typed: isSent || text === null ? returned : text, type };
}
