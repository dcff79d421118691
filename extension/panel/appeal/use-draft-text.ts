import type { CaseFile } from '@shared/api/cases';
import { withoutPatient } from '@shared/privacy/redact';
import { useEffect, useMemo, useState } from 'react';
import { keep, kept } from '../../worker/store/shelves';
import { useSession } from '../desk/session';
import { draftKeys, returnedLetter, stillAnswers } from './draft-keys';

export interface DraftText {
  /** The clerk's own text: `null` while they have left the composed draft as it is, `undefined` until that is known. */
  typed: string | null | undefined;
  type(text: string | null): Promise<void>;
}

/** Edits are kept on this PC as they are typed, without identifiers, so closing the panel loses nothing. */
export function useDraftText(file: CaseFile): DraftText {
  const { id, claim, appeals } = file;
  const { person } = useSession();
  const { keys, firstKeys } = useMemo(() => draftKeys(person.id, file), [person.id, file]);
  // A claim with no key has its draft only for as long as it is shown.
  const [key = JSON.stringify(claim), ...earlier] = keys;
  const [held, hold] = useState<{ key: string; text: string | null }>();
  const text = held && [key, ...earlier].includes(held.key) ? held.text : undefined;

  async function type(typed: string | null) {
    hold({ key, text: typed });
    if (keys.length === 0) return;
    await keep(
      'drafts',
      key,
      typed === null ? null : { claimNumber: claim.claimNumber ?? id, text: withoutPatient(typed, claim) },
    );
    for (const old of [...earlier, ...firstKeys]) await keep('drafts', old, null);
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is kept is loaded once for each key.
  useEffect(() => {
    let isShown = true;
    const under = (some: string[]) => Promise.all(some.map((one) => kept('drafts', one)));
    void Promise.all([under(keys), under(firstKeys)]).then(([[own, ...older], [first]]) => {
      if (!isShown) return;
      const found = older.find(Boolean) ?? (first && stillAnswers(file, new Date(first.at).toISOString()) && first);
      if (!own && found) void type(found.value.text);
      else hold((typed) => (typed?.key === key ? typed : { key, text: own?.value.text ?? null }));
    });
    return () => {
      isShown = false;
    };
  }, [key]);

  const sent = appeals.filter(({ state }) => state === 'sent');
  const isSent = typeof text === 'string' && sent.some((letter) => letter.text === withoutPatient(text, claim).trim());
  return { typed: isSent || text === null ? (returnedLetter(file)?.text ?? null) : text, type };
}
