import type { Question } from '../../claims/claim';
import type { Deduction } from '../../claims/deductions/bill-line';
import { phrases, wholeWords } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import type { Status } from '../../vocabulary/claim-terms';
import { ASKS, LEAVES_REIMBURSEMENT } from '../../vocabulary/decision-phrases';
import { restsOnWeakWord } from '../../vocabulary/find-reasons';
import type { Reason } from '../../vocabulary/reasons';
import type { Entry } from '../entries/entry';
import { isFootnote } from '../entries/entry';
import { SALUTATION, SIGN_OFF } from '../entries/letter-ends';
import { isBlank, MARKER } from '../entries/values';
import { actsIn } from './acts';
import { type Account, findCuts } from './cuts';
import { type Found, factsIn, firstOf, isProse, under } from './finding';
import { findQuestions } from './questions';
import { isTitle } from './status';
import { argues, WEIGHTS, weighGrounds } from './weigh-grounds';

/** Why the payer decided as it did, and in what words. */
export interface Grounds {
  reasons: Found<Reason[]>;
  denialText: Found<string>;
  clause: Found<string>;
  deductions: Found<Deduction[]>;
  questions: Found<Question[]>;
}

const NO_GROUNDS: Grounds = { reasons: null, denialText: null, clause: null, deductions: null, questions: null };
/** What a case can store. Longer wording ends with `CUT_SHORT`, and is unsure. */
const MAX_WORDING_LENGTH = 20_000;
const CUT_SHORT = '\n[Cut short here. The rest is in the letter.]';
/** Addresses, greetings and buttons are no longer than this. */
const MAX_SCRAP_WORDS = 4;
/** A letterhead ends with a full stop too, but is only a company's name. */
const COMPANY_NAME = /^(?:(?:[A-Z(]\S*|and|of|&) )+(?:Ltd|Limited)\.?$/;
const OF_PAPERS =
  /\b(?:send|submit|provide(?!r)|upload|furnish|share|need|requir|await|report|document|paper|summary|certificate|prescription)|भेज|दस्तावे/i;
/** The words after these are the payer's reason, whatever they say. */
const GIVES_CAUSE =
  /(?:\bas(?! per| under| below| follows)|since|because|, so|due to|on account of|on the grounds?) \S+ \S+ \S/i;
const MAX_REASONING_SENTENCES = 10;
const COURTESY = wholeWords([
  /^(?:to,|copy|c\.c|n\.b|for \w+ \w+|please|kindly|thank|we (?:thank|acknowledge|hope|wish|value|assure))/,
  /(?:with|has) reference to|refers? to|we have (?:\w+ )?(?:processed|received|gone through|examined|reviewed)/,
  /terms and conditions|grievance|synthetic|formerly|regd|irdai?|toll[ -]free|helpline|inconvenience/,
]);
export const STANDARD_CLOSE = phrases(
  '^(?:important(?: notes?)?|terms and conditions)(?=:|$)',
  'without prejudice|reserves? the right|nothing in this|this (?:decision|letter|communication) is based on|grievance|ombudsman|not (?:a )?denial of treatment|may collect|generated',
  'if you (?:disagree|are not satisfied|wish)|assur* you|for (?:any )?(?:assistance|quer*|clarification*)',
);
const DRAWS_CONCLUSION = /\b(?:hence|therefore|accordingly|in view of|for (?:this|these) reasons?)\b/i;
const CLAUSE =
  /\b(?:(?:clause|section|condition|exclusion)(?: no\.?| number)? ?\d+(?:\.\w{1,3})*(?: ?\(\w{1,4}\))*|excl[ .-]{0,2}\d\d)/gi;

const isSentence = (entry: Entry) =>
  entry.text.split(' ').length > MAX_SCRAP_WORDS && !isTitle(entry) && !COMPANY_NAME.test(entry.text);

function parseClauses(text: string): string | null {
  const cited = (text.match(CLAUSE) ?? []).map((clause) => clause.replace(/^excl\W*(?=\d)/i, 'Excl'));
  return [...new Set(cited)].join(', ') || null;
}

const gathered = <Value>(value: Value, [entry]: Entry[], sure: boolean): Found<Value> =>
  entry ? { value, entry, sure } : null;

function wordingOf(entries: Entry[], sure: boolean): Found<string> {
  const wording = [...new Set(entries.map(({ text }) => text))].join('\n');
  return wording.length > MAX_WORDING_LENGTH
    ? gathered(wording.slice(0, MAX_WORDING_LENGTH - CUT_SHORT.length) + CUT_SHORT, entries, false)
    : gathered(wording, entries, sure);
}

const withNumber = (question: Entry): Entry => ({ ...question, text: `${question.label}. ${question.text}` });

/** A query decides nothing, so the grounds that it hints at are not reasons yet. */
function queryGrounds(entries: Entry[], remarks: Entry[], paragraphs: Entry[]): Grounds {
  const questions = findQuestions(entries);
  const listed = under(entries, 'question').map(withNumber);
  const requests = paragraphs.filter(
    ({ text, zone }) => zone === 'body' && (ASKS.test(text) || (listed.length === 0 && OF_PAPERS.test(text))),
  );
  const numbered = listed.length > 0 ? listed : paragraphs.filter(({ text }) => MARKER.test(text));
  const asking =
    remarks.length > 0
      ? [...remarks, ...listed]
      : [...requests.slice(0, listed.length > 0 ? 1 : undefined), ...numbered];
  const papers = asking.filter(({ text }) => listed.length > 0 || OF_PAPERS.test(text));
  return {
    ...NO_GROUNDS,
    reasons: gathered<Reason[]>(['missing_documents'], papers, false),
    denialText: wordingOf(asking, remarks.length > 0 || listed.length > 0),
    questions,
  };
}

/** The decision's own words for a ground that the vocabulary does not know. */
function unknownGround(status: Found<Status>, remarks: Entry[], lines: Entry[], sentences: Entry[]): Entry[] {
  const worded = [
    ...remarks.filter((remark) => !isFootnote(remark)),
    ...lines.filter(({ deduction }) => deduction?.wording),
  ];
  if (worded.length > 0 || !status) return worded;
  const body = sentences.filter(isSentence);
  if (status.value === 'partly_paid') return body.filter(({ text }) => GIVES_CAUSE.test(text));
  const at = body.findIndex(({ text }) => text === status.entry.text);
  if (status.entry.element) return at >= 0 && GIVES_CAUSE.test(status.entry.text) ? [status.entry] : nearby(body, at);
  return reasoningIn(body);
}

/** On a page, only the words in the same box as the decision belong to it. */
function nearby(body: Entry[], at: number): Entry[] {
  const decision = body[at];
  if (!decision) return [];
  if (DRAWS_CONCLUSION.test(decision.text)) return at > 0 ? body.slice(Math.max(0, at - 2), at + 1) : [];
  const paragraph = body.filter(({ depth }, index) => Math.abs(index - at) <= 2 && depth === decision.depth);
  return paragraph.length > 1 ? paragraph : [];
}

/** A letter's reasoning: its whole sentences, less its courtesies, its history, and a decision that gives no cause. */
function reasoningIn(body: Entry[]): Entry[] {
  const sentences = body.filter(({ text }) => !COURTESY.test(text) && /[a-z] [a-z]+ [a-z]|[.।]$/.test(text));
  const isBare = ({ text }: Entry) => actsIn(text).length > 0 && !GIVES_CAUSE.test(text);
  return sentences.filter((entry) => !isBare(entry)).slice(0, MAX_REASONING_SENTENCES);
}

/**
 * The decision part of a refusal: all that stands between its salutation and its standard closing paragraphs. A ground
 * often lies in a list, or in a paragraph that has none of the vocabulary's words.
 */
function decisionPart(entries: Entry[], status: Found<Status>): { part: Entry[]; closing: Entry[] } {
  const from = entries.findIndex(({ text, field }) => !field && SALUTATION.test(text));
  const body = entries
    .slice(from + 1)
    .filter((entry) => (isProse(entry) && entry.field !== 'subject') || entry.field === 'question')
    .map((entry) => (entry.field === 'question' ? withNumber(entry) : entry));
  const decidedAt = body.findIndex(({ text }) => status && text.includes(status.entry.text));
  const closes = ({ text }: Entry) => SIGN_OFF.test(text) || STANDARD_CLOSE.test(text.toLowerCase());
  const end = body.findIndex((entry, at) => at > Math.max(0, decidedAt) && closes(entry));
  // A cut that lists no lines gives its ground in prose, as a refusal does.
  const isInProse = status?.value === 'partly_paid' && !entries.some(({ deduction }) => deduction);
  if ((status?.value !== 'denied' && !isInProse) || from < 0 || end < 0) return { part: [], closing: [] };
  return { part: body.slice(0, end).filter(({ text }) => text.includes(' ')), closing: body.slice(end) };
}

export function findGrounds(
  entries: Entry[],
  status: Found<Status>,
  shortPaise: Paise | null,
  account?: Account,
): Grounds {
  if (status?.value === 'approved' || status?.value === 'pending' || status?.value === 'closed') return NO_GROUNDS;
  const remarks = under(entries, 'reason').filter(({ text }) => !isBlank(text));
  const paragraphs = entries.filter((entry) => isProse(entry) && entry.field !== 'reason');
  if (status?.value === 'query') return queryGrounds(entries, remarks, paragraphs);

  const lines = entries.filter(({ deduction }) => deduction);
  // "Rejected - PED" is a status and a reason in one.
  const wordy = entries.filter(
    ({ field, text }) => field === 'clause' || ((field === 'deducted' || field === 'status') && /\W\w\w/.test(text)),
  );
  const { part, closing } = decisionPart(entries, status);
  const isOwn = (entry: Entry) => !closing.includes(entry);
  const own = weighGrounds(remarks.filter(isOwn), [...wordy, ...lines], paragraphs.filter(isOwn));
  const statements = own.length > 0 ? own : weighGrounds(remarks, [], part.length === 1 ? paragraphs : []);
  const stating = statements.map(({ entry }) => entry);
  const sentences = factsIn(paragraphs);
  const unknown = statements.length === 0 && status ? unknownGround(status, remarks, lines, sentences) : [];
  const offers = status?.value === 'denied' ? paragraphs.filter(({ text }) => LEAVES_REIMBURSEMENT.test(text)) : [];
  // A word such as "exclusion" says little, so the reasoning around it is quoted too.
  const isFaint =
    stating.length > 0 && stating.every(({ field, element, text }) => !field && !element && restsOnWeakWord(text));
  const reasoning = isFaint ? unknownGround(status, remarks, lines, sentences) : [];

  const told = stating.filter(({ field }) => field === null || field === 'subject');
  const known = paragraphs.filter(({ text }) => told.some((entry) => text.includes(entry.text)));
  // The other items of a list of grounds are grounds too, in words that the vocabulary lacks.
  const isListed = (at: number) => MARKER.test(paragraphs[at]?.text ?? '');
  const telling = paragraphs.filter(
    (entry, at) =>
      known.includes(entry) ||
      (isListed(at) && [at - 1, at + 1].some((next) => isListed(next) && known.includes(paragraphs[next] as Entry))),
  );
  const beside = reasoning.filter((entry) => !telling.some(({ text }) => text.includes(entry.text)));
  const quoted = [...remarks, ...wordy.filter((entry) => stating.includes(entry)), ...lines, ...beside, ...telling];
  const apart = remarks.filter((entry) => part.length > 0 && !part.includes(entry) && entry.rank <= 0);
  const isPartly = status?.value === 'partly_paid';
  const deductions = isPartly
    ? findCuts(entries, stating, shortPaise, account)
    : lines.flatMap(({ deduction }) => deduction ?? []);
  const reasons = [...new Set(statements.flatMap((statement) => statement.reasons))];
  const sure = reasons.every((id) =>
    statements.some((one) => one.reasons.includes(id) && one.weight >= WEIGHTS.argued),
  );
  return {
    reasons:
      gathered(reasons, stating, sure) ??
      gathered<Reason[]>(['cashless_declined'], remarks.length > 0 ? [] : offers, false) ??
      gathered<Reason[]>(['other'], unknown, false),
    denialText:
      wordingOf([...apart, ...part], stating.length > 0) ??
      wordingOf(unknown, false) ??
      wordingOf(quoted, stating.length > 0) ??
      wordingOf(
        sentences.filter((entry) => isSentence(entry) && (!entry.element || argues(entry.text))),
        false,
      ),
    clause:
      firstOf(under(entries, 'clause'), (text) => (isBlank(text) ? null : (parseClauses(text) ?? text))) ??
      firstOf([...quoted, ...sentences], parseClauses),
    deductions:
      deductions.length > 0 ? gathered(deductions, [...lines, ...stating, ...entries], lines.length > 0) : null,
    questions: null,
  };
}
