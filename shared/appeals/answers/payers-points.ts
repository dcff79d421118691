import type { Claim } from '../../claims/claim';
import { PAPER_WORDS } from '../../documents/title';
import { STANDARD_CLOSE } from '../../reading/fields/grounds';
import { phrases } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import { sentencesOf } from '../../text/sentences';
import { findReasons } from '../../vocabulary/find-reasons';
import { kindsOfLabel } from '../../vocabulary/kinds-of-label';
import type { Reason } from '../../vocabulary/reasons';
import type { DraftPoint } from '../letter/draft';
import { givesOrder } from '../letter/quoting';
import type { Working } from '../standard/standard';

/** One thing that the payer says, before it is answered. */
export interface Raised extends Pick<DraftPoint, 'sort' | 'payerSays' | 'lines'> {
  /** The payer's own, if it gives one. */
  number?: string;
  reasons: Reason[];
  /** Of a cut: what was billed for each line, and what the audit has worked of it. */
  billed?: Paise[];
  working?: Working;
}

const NUMBERED = /(?:^|(?<=[.:;] |\n|\D\D ))(?:\(?(\d{1,2}|[a-h]|[ivx]{1,4})[).]|(?:Reason|Ground|Point) (\d):)\s+/g;
const FIRST_NUMBERS = ['1', 'a', 'i'];
const REQUEST = phrases('kindly|please|pls|provide|furnish|submit|send|clarify|explain|required?|need|confirm|share');
const LACKING = phrases(
  'not (?:been |yet )?(?:submitted|provided|received|enclosed|furnished)|want of|non-?(?:submission|receipt)',
);
const OF_NEED = phrases(
  'indicat*|justif*|^repeat*|not (?:required|needed|necessary)|need for ~ not established|protocol|(?:managed|treated) in (?:the )?ward',
);
const EXCLUSION_CODE = phrases('excl\\W?\\d\\d');
const LATE_NOTICE = phrases('intimation ~ (?:reached|received)|notice ~ within');
const LATE = phrases('delay*|late|within ~ (?:days|hours)|beyond');
const MISREPRESENTS = phrases('mis-?represent*|mis-?descri*');
const OF_THE_PAST = phrases(
  'pre-?existing|ped|excl\\W?01|known|history|non-?disclos*|not (?:been )?(?:disclosed|declared)|suppress*|conceal*|inception|proposal',
);
/** It recalls the claim, and decides nothing. What opens in lower case is the tail of a labelled line. */
const RECITAL =
  /^(?:[a-z]|(?:[\w-]+ ){0,3}(?:[Cc]laim|[Rr]equest|Bill)\w*:? (?:for |of )?(?:Rs|₹|INR)|Patient is (?:\w+ )?admitted)/;
/** What a letter says round its grounds and questions. */
const ASIDE = phrases(
  'failing which|will be closed|reply (?:within|by|on or before)|we have received|following (?:documents|information|to)',
  'in receipt of|careful attention|may collect|promise of payment|generated|approach us for reimbursement',
  '^our medical team has gone|re-examined by|has been reviewed|disposed of|cautioned|^we (?:have (?:\\w+ )?(?:processed|reviewed|examined|assessed|verified|perused|gone through|looked)|acknowledge|refer|understand)|^(?:with reference|this refers|thank*|greetings)',
  'continues in force|separate(?:ly| communication)|reconcile|^(?:corporate|employee|diagnosis|claimed amount):',
  'grievance|ombudsman|you may (?:submit|file|approach|write|apply)|denial of treatment|insured may submit|for any (?:query|clarification)',
);

/** The items of a list numbered from the start, and the words before it. */
function itemsOf(text: string): { lead: string; items: { number: string; text: string }[] } {
  const all = [...text.matchAll(NUMBERED)];
  const first = all.findIndex(([, number, named]) => FIRST_NUMBERS.includes(number ?? named ?? ''));
  const isDigit = (mark?: RegExpMatchArray) => Number(mark?.[1] ?? mark?.[2]) > 0;
  const marks = all.slice(first).filter((mark) => isDigit(mark) === isDigit(all[first]));
  if (first < 0 || marks.length < 2) return { lead: text, items: [] };
  const items = marks.map(({ 0: mark, 1: number, 2: named = '', index }, at) => {
    const own = text.slice(index + mark.length, marks[at + 1]?.index).trim();
    // The paragraph after the last item is the letter's own, unless it gives a further ground.
    const [item = '', ...rest] = marks[at + 1] ? [own] : own.split('\n');
    const isNew = (words: string) =>
      reasonsIn(words).some((reason) => !reasonsIn(text.slice(0, index) + item).includes(reason));
    return { number: number ?? named, text: [item, ...rest.filter(isNew)].join(' ') };
  });
  return { lead: text.slice(0, marks[0]?.index), items };
}

/** The payer's sentences, as far as the standard close that follows a ground. */
export function payersSentences(text: string): string[] {
  const all = text
    .split(/\n(?=[A-Z])/)
    .flatMap(sentencesOf)
    .filter((sentence) => !givesOrder(sentence));
  const ground = Math.max(
    0,
    all.findIndex((sentence) => findReasons(sentence).length > 0),
  );
  const close = all.findIndex((sentence, at) => at > ground && STANDARD_CLOSE.test(sentence.toLowerCase()));
  return close < 0 ? all : all.slice(0, close);
}

/** Those of them that may give a ground, without the courtesies round them. */
export const groundSentences = (text: string): string[] =>
  payersSentences(text).filter((sentence) => !ASIDE.test(sentence.toLowerCase()) || findReasons(sentence).length > 0);

/** A paper that has not come is asked for. One that came late is a delay, whatever the reader called it. */
export function reasonsIn(words: string): Reason[] {
  const plain = words.toLowerCase();
  const isLacking = LACKING.test(plain) && PAPER_WORDS.test(plain);
  const found = findReasons(words);
  if (found.length === 0 && LATE_NOTICE.test(plain)) return ['delayed_intimation'];
  const unworded: Reason[] = isLacking ? ['missing_documents'] : OF_NEED.test(plain) ? ['treatment_not_justified'] : [];
  // That cashless is declined is the ground only where no other is given.
  const reasons = unworded.length > 0 && found.every((reason) => reason === 'cashless_declined') ? unworded : found;
  const isLate = LATE.test(plain) && !REQUEST.test(plain.replace('as required', ''));
  return [
    ...new Set(reasons.map((reason) => (reason === 'missing_documents' && isLate ? 'delayed_intimation' : reason))),
  ];
}

const sortOf = (reasons: Reason[]) =>
  reasons.length > 0 && reasons.every((reason) => reason === 'missing_documents') ? 'question' : 'ground';

/** A sentence that names no new ground carries on the one before it. */
function fromProse(text: string, isQuery: boolean): Raised[] {
  const points: Raised[] = [];
  const all = payersSentences(text);
  for (const sentence of all) {
    const plain = sentence.toLowerCase();
    const isRequest = isQuery && (REQUEST.test(plain) || plain.endsWith('?'));
    const reasons = isRequest ? ['missing_documents' as const] : reasonsIn(sentence);
    if (ASIDE.test(plain) && (isQuery || reasons.length === 0)) continue;
    if (points.length === 0 && reasons.length === 0 && RECITAL.test(sentence) && sentence !== all.at(-1)) continue;
    const last = points.at(-1);
    const [code] = EXCLUSION_CODE.exec(plain) ?? [];
    const said = points.map(({ payerSays }) => payerSays.toLowerCase()).join();
    const isAnother = code && EXCLUSION_CODE.test(said) && !said.includes(code);
    const isKnown = !isAnother && reasons.every((reason) => points.some((point) => point.reasons.includes(reason)));
    if (last && (last.reasons.length === 0 || (isKnown && !isRequest))) {
      const own = points.findLast((point) => reasons[0] && point.reasons.includes(reasons[0]));
      const point =
        own ?? (last.sort === 'question' && !isQuery ? points.findLast(({ sort }) => sort === 'ground') : last) ?? last;
      if (point === last) point.payerSays += ` ${sentence}`;
      else if (own) point.payerSays += ` … ${sentence}`;
      if (point.reasons.length === 0) Object.assign(point, { reasons, sort: sortOf(reasons) });
    } else points.push({ sort: sortOf(reasons), payerSays: sentence, reasons, lines: [] });
  }
  return points.flatMap((point) => (point.sort === 'question' ? eachPaper(point) : point));
}

/** "Send the CT report, the doctor's letter on duration, and a cheque" is three questions. */
function eachPaper(point: Raised): Raised[] {
  const parts = point.payerSays.split(/[,;] (?:and )?/);
  const isList =
    parts.length > 1 && parts.every((part) => kindsOfLabel(part).length > 0 || PAPER_WORDS.test(part.toLowerCase()));
  return isList && !point.payerSays.includes('. ') ? parts.map((payerSays) => ({ ...point, payerSays })) : [point];
}

/** The grounds and questions of the payer's message, each in its own words. */
export function pointsRaised(claim: Claim, first: Reason, isQuery: boolean): Raised[] {
  const listed = itemsOf(claim.denialText ?? '');
  // A query stored by an earlier release has its questions only in its wording.
  const items = claim.questions?.length > 0 ? claim.questions : listed.items;
  const ofAll = reasonsIn(listed.lead);
  const asksForAll = isQuery || sortOf(ofAll) === 'question' || LACKING.test(listed.lead.toLowerCase());
  const numbered = items.map(({ number, text }): Raised => {
    const payerSays = payersSentences(text)
      .filter((sentence, at) => at === 0 || !ASIDE.test(sentence.toLowerCase()))
      .join(' ')
      .replace(/[;,](?: and)?$/, '');
    const reasons = asksForAll
      ? ['missing_documents' as const]
      : ofAll.length === 1
        ? [...ofAll]
        : reasonsIn(payerSays);
    return { sort: sortOf(reasons), number, payerSays, reasons, lines: [] };
  });
  const points = (items.length > 0 ? numbered : fromProse(claim.denialText ?? '', isQuery)).filter(
    ({ payerSays }) => payerSays,
  );
  if (points.length === 0) points.push({ sort: 'ground', payerSays: '', reasons: [], lines: [] });

  const given = [...new Set(points.flatMap(({ reasons }) => reasons))];
  const isLedIn = listed.items.length > 0 && ofAll.length === 1;
  // The clerk or the encoder may know a ground that the vocabulary did not find.
  const unplaced = [first, ...claim.reasons].filter(
    (reason) =>
      reason !== 'missing_documents' &&
      !isLedIn &&
      !(reason === 'cashless_declined' && given.length > 0) &&
      !points.some(({ reasons }) => reasons.includes(reason)),
  );
  for (const point of points.filter(({ reasons }) => reasons.length === 0)) {
    if (isQuery || (unplaced.length === 0 && first === 'missing_documents' && points.length === 1))
      point.sort = 'question';
    // The other items of a list bear out its one ground.
    const [only = first, another] = given;
    point.reasons = [unplaced.shift() ?? (another || only === 'missing_documents' ? 'other' : only)];
  }
  points
    .find(({ sort }) => sort === 'ground')
    ?.reasons.push(...new Set(unplaced.filter((reason) => reason !== 'other')));
  // "Misrepresentation" with no word of an earlier illness is of papers that differ.
  const denial = claim.denialText?.toLowerCase() ?? '';
  for (const point of MISREPRESENTS.test(denial) && !OF_THE_PAST.test(denial) ? points : [])
    point.reasons = point.reasons.map((reason) => (reason === 'pre_existing_disease' ? 'discrepancy' : reason));
  return items.length > 0 ? points : points.sort((a, b) => +b.reasons.includes(first) - +a.reasons.includes(first));
}
