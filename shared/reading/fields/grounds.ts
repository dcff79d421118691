import type { Deduction, Status } from '../../claims/claim';
import { findReasons } from '../../claims/find-reasons';
import { findRupees } from '../../claims/parse-rupees';
import type { Reason } from '../../claims/reasons';
import { sentencesOf } from '../../claims/sentences';
import type { Entry } from '../entries/entry';
import { isBlank } from '../entries/values';
import { type Found, factsIn, firstOf, isProse, under } from './finding';

/** Why the payer decided as it did, and in what words. */
export interface Grounds {
  reasons: Found<Reason[]>;
  denialText: Found<string>;
  clause: Found<string>;
  deductions: Found<Deduction[]>;
}

const MAX_WORDING_LENGTH = 2000;
const MIN_PARAGRAPH_WORDS = 6;
const FURTHER_GROUND =
  /^(?:\(?\w[.)] |also|further|in addition|additionally|moreover|besides|second)|deducted|disallowed/i;
const CUT = /deduct|disallow|not (?:payable|paid|admissible)|\bless\b|excess|towards|कटौती/i;
const ASKS_FOR_PAPERS = /send|submit|provide|upload|furnish|share|need|requir|await|report|document|papers|भेज|दस्तावे/i;
const CLAUSE =
  /\b(?:(?:clause|section|condition|exclusion)(?: no\.?| number)? ?\d+(?:\.\w{1,3})*(?: ?\(\w{1,4}\))*|excl[ .-]{0,2}\d\d)/gi;

function parseClauses(text: string): string | null {
  const cited = (text.match(CLAUSE) ?? []).map((clause) => clause.replace(/^excl\W*(?=\d)/i, 'Excl'));
  return [...new Set(cited)].join(', ') || null;
}

/** Cuts that a sentence lists: "Rs 3,000 towards consumables and Rs 9,000 as excess room rent were deducted". */
function cutsIn({ text }: Entry): Deduction[] {
  return text.split(/; |, (?=\D)| and (?=rs|₹|inr)/i).flatMap((wording) => {
    const [sum, second] = findRupees(wording);
    const [reason] = sum && !second && CUT.test(text) ? findReasons(wording) : [];
    if (!sum || !reason || /(?:to|at|of|limit|cap) $/i.test(wording.slice(0, sum.start).replace(/deduction of/i, '')))
      return [];
    const item = `${wording.slice(0, sum.start)}${wording.slice(sum.end)}`
      .replace(/\s+/g, ' ')
      .replace(/^[\s:/-]+|[\s.:/-]+$/g, '');
    return { item, billedPaise: null, deductedPaise: sum.paise, reason, wording };
  });
}

const gathered = <Value>(value: Value, [entry]: Entry[], sure: boolean): Found<Value> =>
  entry ? { value, entry, sure } : null;

export function findGrounds(entries: Entry[], status: Status | null): Grounds {
  if (status === 'approved' || status === 'pending')
    return { reasons: null, denialText: null, clause: null, deductions: null };
  const lines = entries.filter(({ deduction }) => deduction);
  const remarks = [
    ...under(entries, 'reason'),
    ...entries.filter(
      ({ field, text }) =>
        (field === 'deducted' || field === 'clause' || field === 'status') && findReasons(text).length > 0,
    ),
  ].filter(({ text }) => !isBlank(text));
  // What stands under "Reason for denial" is the reason, however it is worded.
  const labelled = remarks
    .flatMap((entry) => (entry.rank === 0 ? { ...entry, text: sentencesOf(entry.text)[0] ?? '' } : []))
    .concat(factsIn(remarks), lines);
  const reasonsOf = ({ text, deduction }: Entry) => [
    ...findReasons(text),
    ...(deduction?.reason ? [deduction.reason] : []),
  ];
  const given = labelled.filter((entry) => reasonsOf(entry).length > 0);
  const paragraphs = entries.filter((entry) => isProse(entry) && entry.field !== 'reason');
  const told = factsIn(paragraphs).filter(
    (entry) => (given.length === 0 || FURTHER_GROUND.test(entry.text)) && reasonsOf(entry).length > 0,
  );
  const stating = [...given, ...told];

  const asking =
    status === 'query'
      ? paragraphs.filter(({ text }) => ASKS_FOR_PAPERS.test(text) || /^(?:\w[.)]|-) /.test(text))
      : [];
  const whole = paragraphs.filter(({ text }) => told.some((sentence) => text.includes(sentence.text)));
  const fallback = factsIn(paragraphs).filter(
    ({ text }) =>
      text.split(' ').length >= MIN_PARAGRAPH_WORDS &&
      /\b(?:not|cannot|unable|regret|reject|den|declin|repudiat)/i.test(text),
  );
  const quoted =
    [[...remarks, ...lines, ...(status === 'query' ? [] : whole)], asking, fallback].find(({ length }) => length > 0) ??
    [];
  const wording = [...new Set(quoted.map(({ text }) => text))].join('\n').slice(0, MAX_WORDING_LENGTH);

  let reasons = gathered(mostTelling(stating.flatMap(reasonsOf)), stating, given.length > 0);
  if (status === 'query')
    reasons = ASKS_FOR_PAPERS.test(wording) ? gathered<Reason[]>(['missing_documents'], quoted, false) : null;
  else if (status === 'denied')
    reasons ??= gathered<Reason[]>(
      ['other'],
      remarks.filter(({ rank }) => rank === 0),
      false,
    );

  const cutting = lines.length > 0 || status !== 'partly_paid' ? [] : [...factsIn(remarks), ...told];
  const deductions = [...lines.flatMap(({ deduction }) => deduction ?? []), ...cutting.flatMap(cutsIn)];
  return {
    reasons,
    denialText: gathered(wording, quoted, remarks.length + lines.length > 0),
    clause:
      firstOf(under(entries, 'clause'), (text) => (isBlank(text) ? null : (parseClauses(text) ?? text))) ??
      firstOf([...quoted, ...factsIn(paragraphs)], parseClauses),
    deductions: deductions.length > 0 ? gathered(deductions, [...lines, ...cutting], lines.length > 0) : null,
  };
}

/** "Excluded under clause 4" beside a named ground is that ground's wording, not a second one. */
function mostTelling(reasons: Reason[]): Reason[] {
  const distinct = [...new Set(reasons)];
  return distinct.length > 1 ? distinct.filter((reason) => reason !== 'other') : distinct;
}
