import { splitSentences } from '../../documents/facts/plain-sentences';
import { findInstruction } from '../../documents/facts/planted-instructions';
import { remembering } from '../../text/remembering';

/** Words planted for a reviewer or a model are never repeated over our signature. */
export const givesOrder = remembering((text) => splitSentences(text).some(({ text: plain }) => findInstruction(plain)));

/** Someone else's words in quotation marks, with nothing left in them that reads as a gap or ends the quotation. */
export function inQuotes(words: string): string {
  const quote = words
    .replace(/\s+/g, ' ')
    .replace(/["“”]/g, "'")
    .replace(/([[\]])\1+/g, '$1')
    .replace(/^[\s•*-]+|[\s,;:]+$/g, '');
  return `“${'.?!…'.includes(quote.at(-1) ?? '') ? quote : `${quote}.`}”`;
}

const bare = remembering((text) => text.replace(/[^\p{L}\p{N}]+/gu, ''));

/** Whether one quotation holds another, however each was spaced or punctuated. */
export const holdsWords = (text: string, part: string): boolean => bare(part) !== '' && bare(text).includes(bare(part));
