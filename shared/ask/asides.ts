import type { Span } from '../text/spans';
import type { Sense, Term } from './term';

const CLAUSE = /(?:(?! so | [-–—] )[^,.;:?!]|[,.](?=\w))+/g;

const among = (list: string) => (word: string) => list.split(' ').includes(word);
const isVerb = among(
  'i is are am was has have had will wants want needs need keeps said told asked called came aaya hai hain h he tha raha rahi rahe',
);
const opensRequest = among(
  'what whats which who how when where why show give list tell need pls please can could any has have is are did does do kitna kitne kitni kaun kya batao',
);
const narrows = among(
  'only where who whose which whom what how when why should must if sirf jo jin jinka wale wali kitna kitne kitni kya',
);
const saysWhy = among('asking asked waiting coming calling wants urgent meeting audit tomorrow');
const wordsIn = (text: string, { start, end }: Span) => text.slice(start, end).toLowerCase().split(' ').filter(Boolean);
const pointsBack = among('her his she he they them their its those these such that uska uski uske unka unki unke aise');

/** The senses that any story may have. One that speaks of a claim's step, money or illness is a part of the question. */
const OF_ANY_STORY: Sense[] = [
  ...(['unknown', 'asks', 'show', 'find', 'needs', 'not', 'supposes', 'mine', 'order', 'draft', 'papers'] as const),
  ...(['pending', 'sent', 'closed', 'chase', 'payers', 'tpas', 'owners', 'thisClaim', 'named', 'fresh'] as const),
  ...(['today', 'tomorrow', 'kal', 'weekday', 'next', 'number', 'hours', 'before', 'after', 'except'] as const),
];
const OF_A_PURPOSE: Sense[] = ['unsent', 'due', 'tax', 'claim', 'escalate'];
const NAMES: Sense[] = ['owner', 'payer', 'tpa'];

const OF_TIME: Sense[] = ['unknown', 'asks', 'closed', 'today', 'tomorrow', 'kal', 'unit'];

const isStatement = (words: string[]) =>
  words.some((word) => isVerb(word) || word.endsWith('ing') || word.endsWith('ed')) &&
  !words.some(narrows) &&
  (!opensRequest(words[0] ?? '') || ['to', 'it'].includes(words[1] ?? ''));

/** Before a request, any statement sets the scene. After it, only one that says why it is wanted: the rest narrow it. */
function asidesIn(text: string): Span[] {
  const clauses = [...text.matchAll(CLAUSE)].map(({ 0: words, index: start }) => ({
    start,
    end: start + words.length,
  }));
  const [last] = clauses.slice(1).reverse();
  const before = clauses.slice(0, -1).map(({ end }) => ({ start: 0, end }));
  return [...before, ...(last && wordsIn(text, last).some(saysWhy) ? [last] : [])].filter(
    (span) => isStatement(wordsIn(text, span)) && !text.slice(span.start, span.end + 1).includes('?'),
  );
}

/**
 * A statement beside the request, as in "The courier boy is here, which files are not sent?", with the terms that are
 * left without it. A name in it stays if the request points back to it.
 */
export function withoutAside(text: string, terms: Term[]) {
  for (const span of asidesIn(text)) {
    const own = terms.filter(({ start }) => start >= span.start && start < span.end);
    const others = terms.filter((term) => !own.includes(term));
    const has = (...senses: Sense[]) => others.some(({ sense }) => senses.includes(sense));
    const names = own.filter(({ sense }) => NAMES.includes(sense));
    const isOfOneClaim = has('code') || others.some(({ sense, typed }) => sense === 'number' && typed.length > 6);
    const isPurpose = wordsIn(text, span).slice(0, 3).includes('to');
    const isStory = ({ sense, lower }: Term) =>
      OF_ANY_STORY.includes(sense) ||
      (isPurpose && OF_A_PURPOSE.includes(sense)) ||
      (span.start === 0 && lower.startsWith('patient')) ||
      NAMES.includes(sense) ||
      (sense === 'unit' && (!has('tax', 'paid') || has('month', 'unit', 'quarter', 'date')));
    const isNamedAgain = names.every(({ sense }) => has(sense) || (sense === 'owner' && has('mine')));
    const isPointedAt = wordsIn(text, { start: span.end, end: text.length }).some(pointsBack);
    const isClear = names.length > 0 ? isNamedAgain || isPointedAt || isPurpose : !isPointedAt || has(...NAMES);
    if (others.length === 0 || !(isOfOneClaim || (own.every(isStory) && isClear))) continue;
    const kept = isNamedAgain || isOfOneClaim ? [] : names;
    return {
      aside: text.slice(span.start, span.end).trim(),
      rest: terms.filter((term) => others.includes(term) || kept.includes(term)),
      /** "Kal audit hai" and "I have to send a reminder" would be misread as conditions, though Ask knows their words. */
      misleads: isPurpose
        ? has('owed', 'short', 'ageing', 'denied')
        : own.length > 0 && own.every(({ sense }) => OF_TIME.includes(sense)) && has('unit', 'month', 'date'),
    };
  }
  return null;
}
