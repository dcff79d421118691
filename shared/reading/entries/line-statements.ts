import { hasDigit } from '../../text/phrases';
import { mayHoldSumInWords } from '../../text/rupees-in-words';
import { sentencesOf } from '../../text/sentences';
import { findLabel, type Label } from '../../vocabulary/find-label';
import { looseWords, RANKS, type Statement } from './entry';
import { endOfValue, isValueOf, SUM_FIELDS } from './values';

const MAX_LABEL_WORDS = 7;
/** A longer line is prose; only its opening is searched for labels. */
const MAX_SEARCHED_LENGTH = 1500;
const WORD = /[\p{L}\p{M}]+|#/gu;
/** What can stand between a label and its value. The group is set when it is a colon or its like. */
const JOINT = /^\.?(?: ?\([^)\d]{1,20}\))?(?:(\s*(?::-?|=|\.{3,})|\s+-(?=\s))\s*|\s*-?\s*)/;
const LINKING_WORD = /^(?:is|was|of|being|(?:bearing|with|having|vide)(?: (?:the )?(?:number|no\.?|id|reference))?) /;

/** Words that carry a sentence on after a value. */
const IN_SENTENCE = /^,? [a-z]{2,} /;

/** A name that runs on past this is the start of a sentence: "On behalf of Care Health, we are unable to…". */
const MAX_NAME_LENGTH = 60;
const NAME_FIELDS = ['payer', 'tpa', 'patientName'];

const REFERENCE_FIELDS = ['clause', 'policyNumber', 'other'];
const MAX_REFERENCE_WORDS = 4;

interface Mention {
  label: Label;
  start: number;
  valueStart: number;
  /** A firm label cuts the line; any other is only mentioned in a sentence. */
  firm: boolean;
}

function mentionAt(line: string, start: number, end: number, wordCount: number, inValue: boolean): Mention | null {
  const words = line.slice(start, end);
  if (/[:,;\d]/.test(words) || words.split('(').length !== words.split(')').length) return null;
  const [joint = '', colon] = JOINT.exec(line.slice(end, end + 40)) ?? [];
  const valueStart = end + joint.length;
  const value = line.slice(valueStart, valueStart + 120);
  const capitalised = /^[^a-z]/.test(words);
  // Looking a label up is slow, and most runs of words in a sentence have nothing after them that could be a value.
  const mayHaveValue = colon || (capitalised && /^[^a-z]/.test(value)) || hasDigit(value) || mayHoldSumInWords(value);
  const label = mayHaveValue && findLabel(words);
  // A label in both scripts must not take the letters that open its value: दावा संख्या ER771234.
  if (!label || (/[\u0900-\u097F] [A-Z]+$/.test(words) && /^[/-]?\d/.test(line.slice(end)))) return null;
  const before = line.slice(Math.max(0, start - 12), start);
  const opens = !/[\p{L}\d]/u.test(before.replace(/^\W*\d{1,2}[.)]/, ''));
  if (label.bySense && !(opens && (colon || endOfValue(label.field, value)))) return null;
  if (label.field === 'patientShare' && /\bnot? $/i.test(before)) return null;
  // "Wallet Status:" is not "Status:".
  if (wordCount === 1 && !opens && !inValue && /\p{L} $/u.test(before) && label.field !== 'claimNumber') return null;
  // "Not payable - rejected" is a status, and no sum.
  if (colon?.trim() === '-' && SUM_FIELDS.includes(label.field) && !hasDigit(value) && isValueOf('status', value))
    return null;
  if (colon && (opens || colon.trim() !== '-')) return { label, start, valueStart, firm: true };

  const linked = valueStart + (LINKING_WORD.exec(value)?.[0].length ?? 0);
  const typed = endOfValue(label.field, line.slice(linked, linked + 120));
  if (typed)
    return {
      label,
      start,
      valueStart: linked,
      firm: (opens || inValue) && capitalised && linked === valueStart && !IN_SENTENCE.test(value.slice(typed)),
    };
  if (label.field === 'other')
    return /^\S*\d/.test(value) ? { label, start, valueStart, firm: capitalised && (opens || inValue) } : null;
  const standsOut =
    typed === null && capitalised && joint !== '' && /^[^a-z]/.test(value) && (opens || (inValue && wordCount > 1));
  // "Insurance Company" is a label, and also the end of many a name.
  const plain =
    label.field === 'payer' || label.field === 'tpa'
      ? wordCount > 1 && (opens || isValueOf(label.field, value))
      : wordCount > 1 || label.key === 'diagnosis' || isValueOf(label.field, value);
  return standsOut && plain && label.field !== 'item' ? { label, start, valueStart, firm: true } : null;
}

function findMentions(line: string): Mention[] {
  const words = [...line.slice(0, MAX_SEARCHED_LENGTH).matchAll(WORD)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));
  const mentions: Mention[] = [];
  let lastFirm: Mention | undefined;
  words.forEach(({ start }, first) => {
    if (start < (mentions.at(-1)?.valueStart ?? 0) || /[\d/]/.test(line[start - 1] ?? '')) return;
    const inValue = lastFirm !== undefined && lastFirm.label.field !== 'reason' && lastFirm.label.field !== 'subject';
    for (let count = MAX_LABEL_WORDS; count > 0; count--) {
      const end = words[first + count - 1]?.end;
      const mention = end && mentionAt(line, start, end, count, inValue);
      if (!mention) continue;
      // A value may open with a label's word ("Status: Claim Approved"), but not with a label and its number.
      if (start === lastFirm?.valueStart && !endOfValue(mention.label.field, line.slice(mention.valueStart))) continue;
      // The letters that open a number are no label: "AL number: AL-7730418".
      if (start === lastFirm?.valueStart && /[-/]/.test(line[end] ?? '')) continue;
      // A payer's remark runs on to the end of the line, whatever labels it quotes.
      if (lastFirm?.label.field === 'reason' && !line.slice(end, mention.valueStart).includes(':'))
        mention.firm = false;
      if (mention.firm) lastFirm = mention;
      mentions.push(mention);
      break;
    }
  });
  return mentions;
}

const hasWords = (text: string) => /[\p{L}\d]/u.test(text);

/** A paragraph may open with a reference and go on to decide: "Policy reference: clause 5.2. The claim is denied." */
function endOfReference(field: Label['field'], text: string): number {
  const [first = ''] = REFERENCE_FIELDS.includes(field) ? sentencesOf(text) : [];
  return first.endsWith('.') && first.split(' ').length <= MAX_REFERENCE_WORDS ? first.length : text.length;
}

/** The labelled values and the loose words on one line, such as `DOA: 08-Sep-2026 Diagnosis: Dengue`. */
export function lineStatements(line: string): Statement[] {
  const mentions = findMentions(line);
  const firm = mentions.filter((mention) => mention.firm);
  const opening = line.slice(0, firm[0]?.start).trim();
  const statements = hasWords(opening) ? [looseWords(opening)] : [];
  for (const mention of mentions) {
    const { field, rank, key } = mention.label;
    const text = line.slice(mention.valueStart, firm.find(({ start }) => start > mention.start)?.start).trim();
    const end = endOfValue(field, text) || endOfReference(field, text);
    if (!mention.firm) {
      if (field !== 'other')
        statements.push({ field, label: key, text: text.slice(0, end), rank: RANKS.sentence + rank / 10 });
      continue;
    }
    // "Ref: Your claim for dengue" is a subject line.
    if (field === 'claimNumber' && key.startsWith('ref') && end === text.length && text.includes(' ')) {
      statements.push({ field: 'subject', label: key, text, rank: 0 });
      continue;
    }
    statements.push({ field, label: key, text: field === 'policyNumber' ? text : text.slice(0, end), rank });
    const rest =
      NAME_FIELDS.includes(field) && (text.length > MAX_NAME_LENGTH || /\. \w+ [a-z]+ /.test(text))
        ? text
        : text.slice(end).trim();
    // "Claim No 7731906 for Rs 56,000" is a claim for that sum.
    if (/\p{L}{3}/u.test(rest))
      statements.push(looseWords(field === 'claimNumber' && /^(?:for|of) /.test(rest) ? `Claim ${rest}` : rest));
  }
  return statements;
}
