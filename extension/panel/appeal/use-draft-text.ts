import type { Appeal, FrozenLetter } from '@shared/api/appeals';
import type { CaseFile } from '@shared/api/cases';
import type { Snapshot } from '@shared/appeals/case-changes';
import { withoutPatient } from '@shared/privacy/redact';
import { LETTER_KINDS, type LetterKind } from '@shared/vocabulary/letter-kinds';
import { useEffect, useMemo, useState } from 'react';
import { type Edits, keep, kept } from '../../worker/store/shelves';
import { useRead } from '../desk/service';
import { useSession } from '../desk/session';
import { draftKeys, returnedLetter, stillAnswers } from './draft-keys';

export interface DraftText {
  /** `undefined` until it is known what the clerk has done to the composed draft. */
  edits: Edits | undefined;
  /** `null` forgets them all. */
  change(some: Partial<Edits> | null): Promise<void>;
}

type Held = { key: string; edits: Edits };

const UNTOUCHED: Edits = { text: null };

/** The side panel and a full tab may both show one draft. */
const otherWindows = new BroadcastChannel('drafts');

/** Words that were typed for one kind of letter may not suit another. */
export const snapshotFor = (kind: LetterKind, { particulars, papers }: Snapshot): Snapshot => ({
  particulars: { ...particulars, 'The letter': LETTER_KINDS[kind].name },
  papers,
});

/** The edits that give a finished letter again. */
export const editsOf = ({ kind, reason, enclosures }: Appeal, { body, snapshot }: FrozenLetter): Edits => ({
  ...{ kind, reason, text: body, snapshot: snapshotFor(kind, snapshot) },
  encloses: Object.fromEntries(snapshot.papers.map(({ id }) => [id, enclosures.some((paper) => paper.id === id)])),
});

/** Edits are kept in the clerk's locker as they are typed, so closing the panel loses nothing. */
export function useDraftText(file: CaseFile): DraftText {
  const { id, claim, appeals } = file;
  const { person } = useSession();
  const { keys, firstKeys } = useMemo(() => draftKeys(person.id, file), [person.id, file]);
  // A claim with no key has its draft only for as long as it is shown.
  const [key = JSON.stringify(claim), ...earlier] = keys;
  const [held, hold] = useState<Held>();
  const own = held && [key, ...earlier].includes(held.key) ? held.edits : undefined;

  const sent = appeals.filter(({ state }) => state === 'sent');
  const isSpent = ({ text, sentBefore = sent.length }: Edits) =>
    text === null ? sentBefore < sent.length : sent.some((one) => one.text === withoutPatient(text, claim).trim());
  const current = own && isSpent(own) ? UNTOUCHED : own;

  const returned = returnedLetter(file);
  const takesReturned = returned !== undefined && current?.text === null && current.setAside !== returned.id;
  const frozen = useRead('frozenLetter', { id: returned?.id ?? '' }, [], { enabled: takesReturned });
  const edits = useMemo(() => {
    if (!takesReturned || frozen.isError) return current;
    return frozen.data && { ...editsOf(returned, frozen.data), ...current, text: frozen.data.body };
  }, [takesReturned, returned, current, frozen.data, frozen.isError]);

  async function store(now: Edits | null) {
    const next = { key, edits: now ?? UNTOUCHED };
    hold(next);
    if (keys.length === 0) return;
    otherWindows.postMessage(next);
    const { claimNumber, patientName, policyNumber } = claim;
    await keep('drafts', key, now && { ...now, claimNumber: claimNumber ?? id, patientName, policyNumber });
    for (const old of [...earlier, ...firstKeys]) await keep('drafts', old, null);
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is kept is loaded once for each key.
  useEffect(() => {
    const shown = new AbortController();
    const follow = ({ data }: MessageEvent<Held>) => data.key === key && hold(data);
    otherWindows.addEventListener('message', follow, shown);
    const under = (some: string[]) => Promise.all(some.map((one) => kept('drafts', one)));
    void Promise.all([under(keys), under(firstKeys)]).then(([[best, ...older], [first]]) => {
      if (shown.signal.aborted) return;
      const found = older.find(Boolean) ?? (first && stillAnswers(file, new Date(first.at).toISOString()) && first);
      if (!best && found) void store(found.value);
      else hold((typed) => (typed?.key === key ? typed : { key, edits: best?.value ?? UNTOUCHED }));
    });
    return () => shown.abort();
  }, [key]);

  return { edits, change: (some) => store(some && { ...UNTOUCHED, ...edits, ...some, sentBefore: sent.length }) };
}
