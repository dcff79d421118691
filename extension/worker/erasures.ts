import type { Session } from '@shared/api/people';
import { MAX_WORD_LENGTH, MAX_WORDS_ASKED } from '@shared/api/privacy';
import { mentionRemover, mentionsOfNumber, rewriteTexts } from '@shared/privacy/mentions';
import { isOffline } from '../messages/answer';
import { tellPanels } from '../messages/news';
import { forgetPatients } from './forget';
import { fetchRules } from './rule-sync';
import { forgetSentClaims } from './sent-claims';
import { callService } from './service';
import { remember, setting, store, type Unsent } from './store';

/** Wherever in a write its claim or its case is named. */
const SUBJECT = /"(?:claimNumber|id)":(?:\{"was":[^{}]*?"now":)?("(?:[^"\\]|\\.)*")/g;
const WORD = /[\p{L}\d]+(?:[/-][\p{L}\d]+)*/gu;

const subjectsOf = ({ input }: Unsent): string[] =>
  Array.from(JSON.stringify(input).matchAll(SUBJECT), ([, quoted = '""']) => JSON.parse(quoted));

/** Whatever in a text could be a claim number: a draft cites other patients' wins. */
const numbersIn = (text: string) => (text.match(WORD) ?? []).filter((word) => mentionsOfNumber(word).length > 0);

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

/**
 * Forgets the patients who were erased since this PC last asked. It must run before the outbox is delivered, and
 * within its lock, or unsent work would bring a patient back.
 */
export async function followErasures(session: Session): Promise<void> {
  const { at } = await callService('lastErasure', {}, { session });
  const after = (await setting('erasedUpTo')) ?? null;
  if (at === after) return;

  const [edits, outbox] = await Promise.all([store.edits.toArray(), store.outbox.toArray()]);
  const held = [
    ...edits.flatMap(({ claimNumber, text }) => [claimNumber, ...numbersIn(text)]),
    ...outbox.flatMap((unsent) => [...subjectsOf(unsent), ...numbersIn(JSON.stringify(unsent.input))]),
  ];
  const erased = await erasedAmong(held, after, session);
  const unmention = mentionRemover(erased.flatMap(mentionsOfNumber));
  await forgetSentClaims();
  await store.transaction('rw', [store.edits, store.outbox], async () => {
    await store.edits.filter(({ claimNumber }) => erased.includes(claimNumber)).delete();
    await store.outbox.filter((unsent) => subjectsOf(unsent).some((word) => erased.includes(word))).delete();
    await store.edits
      .toCollection()
      .modify((edit) => void Object.assign(edit, rewriteTexts({ text: edit.text }, unmention)));
    await store.outbox
      .toCollection()
      .modify((unsent) => void Object.assign(unsent, { input: rewriteTexts(unsent.input, unmention) }));
  });
  // The reason given for a rule may have named the claim. A bundle that is refused must not hold up the outbox.
  await fetchRules(session).catch((error) => isOffline(error) && Promise.reject(error));
  await forgetPatients();
  await remember('erasedUpTo', at);
  // Again, for an answer from before the erasure that arrived just now.
  await store.replies.clear();
  tellPanels({ type: 'erased' });
}
