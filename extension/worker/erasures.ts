import type { Session } from '@shared/api/people';
import { MAX_WORD_LENGTH, MAX_WORDS_ASKED } from '@shared/api/privacy';
import {
  mentionRemover,
  mentionsOfName,
  mentionsOfNumber,
  namesIn,
  type OwnPatient,
  rewriteTexts,
} from '@shared/privacy/mentions';
import { redact, withoutPatient } from '@shared/privacy/redact';
import { isOffline } from '../messages/answer';
import { tellPanels } from '../messages/news';
import { forgetPatients } from './forget';
import { fetchRules } from './rule-sync';
import { forgetSentClaims } from './sent-claims';
import { callService } from './service';
import type { OpenLocker } from './store/lockers';
import { seal, unseal } from './store/seal';
import { type Draft, inTurn, onShelf } from './store/shelves';
import { type Kept, remember, setting, store, type Unsent } from './store/store';

/** Wherever in a write its claim or its case is named. */
const SUBJECT = /"(?:claimNumber|id)":(?:\{"was":[^{}]*?"now":)?("(?:[^"\\]|\\.)*")/g;
const WORD = /[\p{L}\d]+(?:[/-][\p{L}\d]+)*/gu;

const subjectsOf = (input: unknown): string[] =>
  Array.from(JSON.stringify(input).matchAll(SUBJECT), ([, quoted = '""']) => JSON.parse(quoted));

function textsOf(input: unknown): string[] {
  const texts: string[] = [];
  rewriteTexts(input, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}

/** Whatever in a text could be a claim number: a draft cites other patients' wins. */
const numbersIn = (text: string) => (text.match(WORD) ?? []).filter((word) => mentionsOfNumber(word).length > 0);

/** A draft is kept as it was typed, and none of its identifiers may leave among the words asked about. */
function wordsOf({ claimNumber, text, patientName = null, policyNumber = null }: Draft): string[] {
  const redacted = withoutPatient(text ?? '', { patientName, policyNumber });
  return [claimNumber, ...numbersIn(redacted), ...namesIn(redacted)];
}

/** The service keeps only hashes of what it erased, so it is asked about each number that this PC holds. */
async function erasedAmong(held: string[], after: string | null, session: Session): Promise<string[]> {
  const all = [...new Set(held)].filter((word) => word.length <= MAX_WORD_LENGTH);
  const erased: string[] = [];
  for (let start = 0; start < all.length; start += MAX_WORDS_ASKED) {
    const words = all.slice(start, start + MAX_WORDS_ASKED);
    erased.push(...(await callService('whichErased', { after, words }, { session })));
  }
  return erased;
}

/** Forgets what this PC keeps for everyone, if a patient was erased since it last asked. Gives the last erasure. */
export async function followErasures(session: Session): Promise<string | null> {
  const { at } = await callService('lastErasure', {}, { session });
  if (at === ((await setting('erasedUpTo')) ?? null)) return at;

  await forgetSentClaims();
  // The reason given for a rule may have named the claim. A bundle that is refused must not hold up the outbox.
  await fetchRules(session).catch((error) => isOffline(error) && Promise.reject(error));
  await forgetPatients();
  await remember('erasedUpTo', at);
  // Again, for an answer from before the erasure that arrived just now.
  await inTurn(() => onShelf('replies').delete());
  tellPanels({ type: 'erased' });
  return at;
}

const reported = new Set<string>();

/** Lets an admin see which PCs an erasure has not reached. Said once for each erasure and each start of this worker. */
export async function reportFollowed(
  { id, personId }: OpenLocker,
  upTo: string | null,
  session: Session,
): Promise<void> {
  const report = `${id} ${upTo}`;
  if (!personId || reported.has(report)) return;
  await callService('erasureFollowed', { cache: id, upTo }, { session }).then(
    () => reported.add(report),
    // It is said again next time, and must not hold up the outbox.
    () => {},
  );
}

/**
 * Forgets a locker's drafts and unsent work on the patients who were erased since it was last open. It must run before
 * that work is delivered, and within the outbox's lock, or the work would bring a patient back.
 */
export async function forgetErasedIn(locker: OpenLocker, upTo: string | null, session: Session): Promise<void> {
  const { id: lockerId, publicKey, privateKey, erasedUpTo: after } = locker;
  if (upTo === after) return;
  // A row that does not open is left as it is, and must not hold up the rest.
  async function opened<Row extends { sealed: string }, Value>(rows: Row[]) {
    const open = async (row: Row) => ({ row, value: await unseal<Value>(row.sealed, privateKey) });
    const tried = await Promise.allSettled(rows.map(open));
    return tried.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []));
  }
  const drafts = async () => opened<Kept, Draft>(await store.kept.where({ lockerId, shelf: 'drafts' }).toArray());
  const writes = await opened<Unsent, OwnPatient & { read?: OwnPatient }>(
    await store.outbox.where({ lockerId }).toArray(),
  );

  const held = [
    ...(await drafts()).flatMap(({ value }) => wordsOf(value)),
    ...writes.flatMap(({ value }) => [
      ...subjectsOf(value),
      ...textsOf(value).flatMap((text) => numbersIn(redact(text))),
    ]),
  ];
  const erased = await erasedAmong(held, after, session);
  const mentions = erased.flatMap((word) => (/\d/.test(word) ? mentionsOfNumber(word) : mentionsOfName(word)));
  const resealed = async (value: unknown, own: OwnPatient) => ({
    sealed: await seal(rewriteTexts(value, mentionRemover(mentions, own)), publicKey),
  });
  for (const { row, value } of writes) {
    if (subjectsOf(value).some((word) => erased.includes(word))) await store.outbox.delete(row.seq);
    else await store.outbox.update(row.seq, await resealed(value, value.read ?? value));
  }
  // Read afresh, as the clerk may have typed on while the service was asked.
  await inTurn(async () => {
    for (const { row, value } of await drafts()) {
      if (erased.includes(value.claimNumber)) await store.kept.delete(row.id);
      else await store.kept.update(row.id, await resealed(value, value));
    }
  });
  await store.lockers.update(lockerId, { erasedUpTo: upTo });
}
