import type { Claim } from '../../claims/claim';
import { splitSentences } from '../../documents/facts/plain-sentences';
import { findInstruction } from '../../documents/facts/planted-instructions';

const TITLE = String.raw`(?:Mrs?|Ms|Miss|Smt|Shri|Sri|Master|Baby|Kum|MRS?|MS|SMT)\b\.? ?`;
const INITIALS = String.raw`(?:\b\p{Lu}\. ?){0,3}`;
const TITLED_NAME = new RegExp(String.raw`\b${TITLE}${INITIALS}\p{Lu}[\p{L}']+(?: \p{Lu}\p{Ll}+){0,2}`, 'gu');
const MIN_NAME_PART = 3;

const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function patternOf(patientName: string): RegExp | null {
  const parts = (patientName.replace(new RegExp(`^${TITLE}`), '').match(/[\p{L}\p{M}']+/gu) ?? []).filter(
    (part) => part.length >= MIN_NAME_PART,
  );
  if (parts.length === 0) return null;
  const spellings = parts.flatMap((part) => [
    part,
    part.toUpperCase(),
    part.charAt(0).toUpperCase() + part.slice(1).toLowerCase(),
  ]);
  const part = `(?:${spellings.join('|')})(?![\\p{L}\\p{M}])`;
  return new RegExp(`(?<![\\p{L}\\p{M}])(?:${TITLE})?${INITIALS}${part}(?: ${INITIALS}${part}){0,3}`, 'gu');
}

/** Puts markers for the patient's name and policy number, which only the finished letter carries. */
export function withoutIdentity(text: string, { patientName, policyNumber }: Claim): string {
  const name = patientName ? patternOf(patientName) : TITLED_NAME;
  const unnamed = name ? text.replace(name, '[PATIENT]') : text;
  return policyNumber ? unnamed.replace(new RegExp(literally(policyNumber), 'gi'), '[POLICY]') : unnamed;
}

/** Words planted for a reviewer or a model are never repeated over our signature. */
export const givesOrder = (text: string): boolean =>
  splitSentences(text).some(({ text: plain }) => findInstruction(plain));

/** Someone else's words in quotation marks, with nothing left in them that reads as a gap or ends the quotation. */
export function inQuotes(words: string): string {
  const quote = words
    .replace(/\s+/g, ' ')
    .replace(/["“”]/g, "'")
    .replace(/\[{2,}/g, '[')
    .replace(/\]{2,}/g, ']')
    .replace(/^[\s•*-]+|^\d{1,2}[.)] (?!.* 2[.)] )|[\s,;:]+$/g, '');
  return `“${/[.?!…]$/.test(quote) ? quote : `${quote}.`}”`;
}

const bare = (text: string) => text.replace(/[^\p{L}\p{N}]+/gu, '');

/** Whether one quotation holds another, however each was spaced or punctuated. */
export const holdsWords = (text: string, part: string): boolean => bare(part) !== '' && bare(text).includes(bare(part));
