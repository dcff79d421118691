import { remembering } from '@shared/text/remembering';
import { leadsAway, markupWordsOn, wordsOn } from '../page/controls';
import { hasLetter } from '../page/page-text';
import * as words from '../page/words';

/** What a control's words say that it does, before the page around it is considered. */
export type Wording =
  | 'sends the packet'
  | 'sends'
  | 'removes'
  | 'adds'
  | 'steps'
  | 'goes on'
  | 'agrees'
  | 'saves'
  | 'checks'
  | 'harmless'
  | 'unknown';

export const isSending = (wording: Wording): boolean => wording === 'sends' || wording === 'sends the packet';

const IN_ORDER: [RegExp, Wording][] = [
  [words.REMOVE, 'removes'],
  [words.STEP, 'steps'],
  [words.SOMETHING_ELSE, 'harmless'],
  [words.ADD, 'adds'],
  [words.ONWARD, 'goes on'],
  [words.CHECKS, 'checks'],
  [words.HARMLESS, 'harmless'],
  [words.AGREE, 'agrees'],
  [words.SAVE, 'saves'],
];

export const wordingOfText = remembering((text): Wording => {
  if (words.SENDS_AS_WELL.test(text) || (words.SEND.test(text) && !words.SOMETHING_ELSE.test(text))) {
    return words.THE_PACKET.test(text) ? 'sends the packet' : 'sends';
  }
  return IN_ORDER.find(([pattern]) => pattern.test(text))?.[1] ?? 'unknown';
});

export function wordingOf(control: Element): Wording {
  if (control.matches('[role=tab]')) return 'steps';
  if (control.matches('[type=reset]')) return 'removes';
  const text = wordsOn(control);
  const byText = wordingOfText(text);
  const wording = byText === 'unknown' && !hasLetter(text) ? wordingOfText(markupWordsOn(control)) : byText;
  return leadsAway(control) && isSending(wording) ? 'unknown' : wording;
}
