import type { Deduction, Status } from '../../claims/claim';
import { sentencesOf } from '../../text/sentences';
import { findReasons } from '../../vocabulary/find-reasons';
import { guessReason } from '../../vocabulary/guess-reason';
import type { Reason } from '../../vocabulary/reasons';
import type { Entry } from '../entries/entry';
import { isBlank } from '../entries/values';
import { cutsIn } from './cuts';
import { type Found, factsIn, firstOf, isProse, under } from './finding';

/** Why the payer decided as it did, and in what words. */
export interface Grounds {
  reasons: Found<Reason[]>;
  denialText: Found<string>;
  clause: Found<string>;
  deductions: Found<Deduction[]>;
}

const NO_GROUNDS: Grounds = { reasons: null, denialText: null, clause: null, deductions: null };
const MAX_WORDING_LENGTH = 2000;
const LIST_ITEM = /^(?:\(?\w[.)]|-) /;
/** Once a label has given a reason, loose words add one only if they say that they do. */
const FURTHER_GROUND =
  /^(?:\(?\w[.)] |also|further|in addition|additionally|moreover|besides|second)|deducted|disallowed/i;
const REFUSAL =
  /\b(?:not|cannot|unable|regret|reject|den[iy]|declin|repudiat)\w*(?: \S+){2}|(?:\S+ ){5}(?:rejected|denied|repudiated)/i;
const ASKS_FOR_PAPERS =
  /\b(?:send|submit|provide(?!r)|upload|furnish|share|need|requir|await|report|document|papers)|भेज|दस्तावे/i;
const CLAUSE =
  /\b(?:(?:clause|section|condition|exclusion)(?: no\.?| number)? ?\d+(?:\.\w{1,3})*(?: ?\(\w{1,4}\))*|excl[ .-]{0,2}\d\d)/gi;

function parseClauses(text: string): string | null {
  const cited = (text.match(CLAUSE) ?? []).map((clause) => clause.replace(/^excl\W*(?=\d)/i, 'Excl'));
  return [...new Set(cited)].join(', ') || null;
}

const gathered = <Value>(value: Value, [entry]: Entry[], sure: boolean): Found<Value> =>
  entry ? { value, entry, sure } : null;

function wordingOf(entries: Entry[], sure: boolean): Found<string> {
  const wording = [...new Set(entries.map(({ text }) => text))].join('\n');
  return gathered(wording.slice(0, MAX_WORDING_LENGTH), entries, sure);
}

/** Those entries that give a ground, each with its grounds. */
const withReasons = (entries: Entry[]) =>
  entries.flatMap((entry) => {
    const reasons = [...findReasons(entry.text), ...(entry.deduction?.reason ? [entry.deduction.reason] : [])];
    return reasons.length > 0 ? { entry, reasons } : [];
  });

/** What stands first under "Reason for denial" is the reason, even when it is worded as a general rule. */
function statementsOf(remark: Entry): Entry[] {
  const facts = factsIn([remark]);
  const opening = remark.rank <= 0 ? sentencesOf(remark.text)[0] : undefined;
  return opening && opening !== facts[0]?.text ? [{ ...remark, text: opening }, ...facts] : facts;
}

/** A query decides nothing, so the grounds that it hints at are not reasons yet. */
function queryGrounds(remarks: Entry[], paragraphs: Entry[]): Grounds {
  const asking =
    remarks.length > 0
      ? remarks
      : paragraphs.filter(({ text, zone }) => zone === 'body' && (ASKS_FOR_PAPERS.test(text) || LIST_ITEM.test(text)));
  const papers = asking.filter(({ text }) => ASKS_FOR_PAPERS.test(text));
  return {
    ...NO_GROUNDS,
    reasons: gathered<Reason[]>(['missing_documents'], papers, false),
    denialText: wordingOf(asking, remarks.length > 0),
  };
}

export function findGrounds(entries: Entry[], status: Status | null): Grounds {
  if (status === 'approved' || status === 'pending') return NO_GROUNDS;
  const remarks = under(entries, 'reason').filter(({ text }) => !isBlank(text));
  const paragraphs = entries.filter((entry) => isProse(entry) && entry.field !== 'reason');
  if (status === 'query') return queryGrounds(remarks, paragraphs);

  const lines = entries.filter(({ deduction }) => deduction);
  // "Rejected - PED" is a status and a reason in one.
  const wordy = entries.filter(
    ({ field, text }) => field === 'clause' || ((field === 'deducted' || field === 'status') && /\W\w\w/.test(text)),
  );
  const given = withReasons([...remarks.flatMap(statementsOf), ...wordy, ...lines]);
  const sentences = factsIn(paragraphs);
  const told = withReasons(given.length > 0 ? sentences.filter(({ text }) => FURTHER_GROUND.test(text)) : sentences);
  const stating = [...given, ...told].map(({ entry }) => entry);
  const reasons = new Set([...given, ...told].flatMap((found) => found.reasons));
  if (reasons.size > 1) reasons.delete('other');

  const telling = paragraphs.filter(({ text }) => told.some(({ entry }) => text.includes(entry.text)));
  const quoted = [...remarks, ...wordy.filter((entry) => stating.includes(entry)), ...lines, ...telling];
  const cutting = lines.length > 0 || status !== 'partly_paid' ? [] : stating;
  const deductions = [
    ...lines.flatMap(({ deduction }) => deduction ?? []),
    ...cutting.flatMap(({ text }) => cutsIn(text)),
  ];
  const explaining = remarks.length > 0 ? factsIn(remarks) : sentences;
  const guess = reasons.size === 0 && status !== null && guessReason(explaining.map(({ text }) => text).join(' '));
  if (guess) reasons.add(guess);
  // A ground is as good as labelled when the sentence that gives it also refuses.
  const sure = given.length > 0 || (told.length > 0 && told.every(({ entry }) => REFUSAL.test(entry.text)));
  const unknownGround = status === 'denied' ? remarks.filter(({ rank }) => rank <= 0) : [];
  return {
    reasons:
      gathered([...reasons], guess ? explaining : stating, sure) ?? gathered<Reason[]>(['other'], unknownGround, false),
    denialText:
      wordingOf(quoted, stating.length > 0) ??
      wordingOf(
        sentences.filter(({ text }) => REFUSAL.test(text)),
        false,
      ),
    clause:
      firstOf(under(entries, 'clause'), (text) => (isBlank(text) ? null : (parseClauses(text) ?? text))) ??
      firstOf([...quoted, ...sentences], parseClauses),
    deductions: deductions.length > 0 ? gathered(deductions, [...lines, ...cutting], lines.length > 0) : null,
  };
}
