import { findDays } from '../../text/parse-day';
import { findRupees, parseRupees } from '../../text/parse-rupees';
import { wholeWords } from '../../text/phrases';
import { sentencesOf } from '../../text/sentences';
import { ASKS } from '../../vocabulary/decision-phrases';
import { findLabel } from '../../vocabulary/find-label';
import { isFootnote } from '../entries/entry';
import { SALUTATION, SIGN_OFF } from '../entries/letter-ends';
import { lineStatements } from '../entries/line-statements';
import { afterColon, parseStatus, SUM_FIELDS } from '../entries/values';
import { QUOTED_MAIL } from '../fields/events';
import { leaningOf } from '../fields/mood';
import type { Block } from './blocks';
import { type Item, itemsOfTable } from './lists';
import { type Section, sectionsOf } from './sections';

/** What some blocks are to the letter. Only `title`, `decision` and `grounds` can give its status and grounds. */
export type Part =
  | { kind: 'title' | 'decision' | 'grounds' | 'terms'; blocks: Block[] }
  | { kind: 'questions'; blocks: Block[]; items: Item[] };

const MAX_JUDGED_LENGTH = 2000;
const MIN_CATALOGUE_ITEMS = 4;
const MAX_TITLE_LENGTH = 120;
const MIN_SENTENCE_WORDS = 12;
const OF_GROUNDS = /\b(?:reasons?|grounds|why|(?:ground|basis) (?:of|for)|following ground)\b|कारण/i;
const OF_FINDINGS = /\b(?:deduct|disallow|observ|finding|decision|remark|relied|invoked|opin|scrutiny)/i;
const OF_QUESTIONS =
  /\b(?:quer(?:y|ies)|questions?|deficienc|shortfall|requirements?|clarifications?|required|needed|sought|awaited|pending|outstanding)/i;
const OF_QUERY = /\b(?:quer(?:y|ies)|deficienc|shortfall|clarification|annex|awaited|pending|outstanding)/i;
const OF_LATER_STEP = wholeWords([
  /in support of the claim|with (?:your|the) (?:final )?(?:bill|claim file)|for (?:a )?reimbursement|check ?list/,
  /at the time of|(?:at|after|on) discharge|within \w+ days (?:of|from) (?:the )?(?:\w+ ){0,2}discharge/,
]);
const OF_ALL_CLAIMS = /\b(?:common|general|standard|usual|typical|claims are)\b/i;
const REQUEST = /\?$|^(?:please|kindly|provide|submit|send|furnish|clarify|explain|confirm)\b/i;
const FOR_COMPANY = /^For (?:and on behalf of |[A-Z].{3,70}(?:Ltd|Limited|LTD|LIMITED|TPA)\b)/;
const NAMES_LETTER =
  /\b(?:letter|advice|intimation|statement|sheet|voucher|notice|reminder|approval|authori[sz]ation|denial|rejection|repudiation|query|settlement|request)\b/i;

/** How many of its sentences tell of this claim, less those that lay down rules. A date is always of this claim. */
function leaning(texts: string[]): number {
  const sentences = texts.flatMap((text) => sentencesOf(text.slice(0, MAX_JUDGED_LENGTH)));
  return sentences.reduce((sum, text) => sum + (leaningOf(text) || Number(findDays(text).length > 0)), 0);
}

/** A row of a reference block or of a summary of sums, which may stand anywhere in a letter. */
function statesValue({ cells, marker, text }: Block): boolean {
  if (marker && cells.length === 1)
    return lineStatements(text).some(({ field }) => field === 'claimNumber' || field === 'utr');
  const value = afterColon(cells[1] ?? '');
  if (cells.length === 2 && parseRupees(value) !== null) return true;
  const [first] = lineStatements(cells.length > 1 ? `${cells[0]}: ${value}` : text);
  return first !== undefined && first.field !== null && !isFootnote(first);
}

/** Exclusions, limits and addresses come in tables too, but with no claim and no account of this bill. */
function isOfThisClaim({ table }: Block): boolean {
  const fields = table?.headings.map((heading) => findLabel(heading)?.field ?? null) ?? [];
  const sums = fields.filter((field) => SUM_FIELDS.includes(field));
  return (
    sums.length > 1 ||
    sums.includes('deducted') ||
    (sums.length > 0 && fields.includes('reason')) ||
    fields.some((field) => field && ['claimNumber', 'utr', 'admitted', 'diagnosis', 'patientName'].includes(field))
  );
}

function questionsIn(
  { lead, blocks: [first], items: listed }: Section,
  asked: Item[],
  isSigned: boolean,
  isQuery: boolean,
): Item[] | null {
  const items = listed ?? (first && !isOfThisClaim(first) ? itemsOfTable(first) : null);
  if (!items || (OF_GROUNDS.test(lead) && !ASKS.test(lead) && !isQuery)) return null;
  const words = `${lead} ${first?.table?.headings.join(' ') ?? ''}`;
  // What is listed under the signature of any other letter is wanted at a later step.
  if (isSigned && !isQuery && asked.length === 0 && !OF_QUERY.test(lead)) return null;
  if ((!isQuery || asked.length > 0) && OF_LATER_STEP.test(lead.slice(-MAX_TITLE_LENGTH)) && !OF_QUERY.test(lead))
    return null;
  const goesOn = Number(items[0]?.number) === Number(asked.at(-1)?.number) + 1;
  const isLedIn = ASKS.test(words) || OF_QUESTIONS.test(words);
  if (goesOn) return isLedIn || leaning(items.map(({ text }) => text)) >= 0 ? items : null;
  const count = (test: (text: string) => boolean) => items.filter(({ text }) => test(text)).length;
  const mostlyAsks = count((text) => REQUEST.test(text) || ASKS.test(text)) * 2 > items.length;
  const mostlyRules = count((text) => leaningOf(text.slice(0, MAX_JUDGED_LENGTH)) < 0) * 2 > items.length;
  if (asked.length > 0)
    return isLedIn && !isSigned && !mostlyRules && !/\b(?:how|note|instruction)/i.test(lead) ? items : null;
  return ASKS.test(words) || (!mostlyRules && (isLedIn || ((mostlyAsks || isQuery) && !isSigned))) ? items : null;
}

/** No one claim is refused on so many grounds, in words that tell of no event. */
function isCatalogue(blocks: Block[]): boolean {
  const rules = blocks.map(({ text }) => text.slice(0, MAX_JUDGED_LENGTH)).filter((text) => leaning([text]) <= 0);
  const exclusions = rules.filter((text) => /\bexcl/i.test(text) && findRupees(text).length === 0);
  return exclusions.length >= MIN_CATALOGUE_ITEMS && exclusions.length * 2 >= blocks.length;
}

/**
 * Standard terms are told by what they say and where they stand, whatever their heading. `isPast` is set once the
 * signature or other terms have closed the decision.
 */
function areTerms({ lead, blocks, items, isHeaded }: Section, isPast: boolean): boolean {
  const [first] = blocks;
  if (first?.table) return isPast && !isOfThisClaim(first) && !OF_FINDINGS.test(lead);
  if (isCatalogue(blocks)) return true;
  if (!isHeaded && !isPast) return false;
  if (OF_FINDINGS.test(lead) && !OF_ALL_CLAIMS.test(lead)) return false;
  const texts = blocks.map(({ text }) => text);
  const lean = leaning(texts);
  // A list that a whole sentence of the decision leads into is part of it.
  if (!isPast && lean === 0 && lead.split(' ').length >= MIN_SENTENCE_WORDS) return false;
  const isPriced = texts.every((text) => findRupees(text).length > 0);
  return lean < 0 || (lean === 0 && (isPast || (items !== undefined && !isPriced)));
}

/** Sorts the blocks of one letter into its title, decision, grounds, questions and standard terms. */
export function partsOf(blocks: Block[]): Part[] {
  const parts: Part[] = [];
  const asked: Item[] = [];
  let [inHead, isSigned, isQuery, hasTerms] = [true, false, false, false];
  const sections = sectionsOf(blocks);
  for (const [at, section] of sections.entries()) {
    const { lead, blocks: own, isHeading } = section;
    if (section.items) inHead = false;
    if (own.some(({ text }) => QUOTED_MAIL.test(text))) isSigned = false;
    const questions = isHeading ? null : questionsIn(section, asked, isSigned, isQuery);
    const isPast = isSigned || (parts.at(-1)?.kind === 'terms' && hasTerms);
    const isGrounds =
      OF_GROUNDS.test(lead) && !OF_ALL_CLAIMS.test(lead) && !own[0]?.table && (!inHead || section.items);
    if (questions) {
      asked.push(...questions);
      parts.push({ kind: 'questions', blocks: own, items: questions });
    } else if (isHeading) {
      // A heading goes with its section, but one that is a label gives it to the value below.
      const next = sections[at + 1];
      const headsTerms = isSigned || (next && !next.isHeading && (!inHead || next.items) && areTerms(next, isPast));
      parts.push({
        kind: headsTerms && (!findLabel(own[0]?.text ?? '') || next?.items) ? 'terms' : 'decision',
        blocks: own,
      });
    } else if (isGrounds) parts.push({ kind: 'grounds', blocks: own });
    else if ((!inHead || own[0]?.text.startsWith(`${lead}: `)) && areTerms(section, isPast)) {
      hasTerms ||= leaning(own.map(({ text }) => text)) < 0;
      for (const block of own) {
        const isKept = statesValue(block) || (!block.table && leaning([block.text]) > 0);
        parts.push({ kind: isKept ? 'decision' : 'terms', blocks: [block] });
      }
    } else parts.push({ kind: 'decision', blocks: own });
    isSigned ||= own.some(({ text }) => SIGN_OFF.test(text) || (!inHead && FOR_COMPANY.test(text)));
    isQuery ||=
      inHead &&
      own.some(({ text }) => text.length < MAX_TITLE_LENGTH && !text.endsWith('.') && parseStatus(text) === 'query');
    if (inHead) inHead = markTitles(parts);
  }
  return parts;
}

const isProse = ({ text, cells }: Block) =>
  SALUTATION.test(text) ||
  (cells.length === 1 &&
    text.split(' ').length >= MIN_SENTENCE_WORDS &&
    /[.:]$/.test(text) &&
    /[a-z] [a-z]/.test(text));

/** Sets apart, in the last part, the lines of the head that name the letter. Tells whether the head goes on. */
function markTitles(parts: Part[]): boolean {
  const last = parts.at(-1);
  if (last?.kind !== 'decision') return last?.kind === 'terms';
  const end = last.blocks.findIndex(isProse);
  parts.pop();
  for (const [at, block] of last.blocks.entries()) {
    const isNamed =
      block.cells.length === 1 &&
      NAMES_LETTER.test(block.text) &&
      !/[.,:]$|: |\b(?:is|are)\b/.test(block.text) &&
      !findLabel(block.text);
    const isValue = findLabel(parts.at(-1)?.blocks.at(-1)?.text ?? '');
    parts.push({ kind: isNamed && !isValue && (end < 0 || at < end) ? 'title' : 'decision', blocks: [block] });
  }
  return end < 0;
}
