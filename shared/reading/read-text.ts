import { toEntries } from './entries/to-entries';
import { interpret } from './interpret';
import { MAX_TEXT_LENGTH, tooLarge } from './limits';
import type { ReadClaim } from './reading';
import { textBoxes } from './text/text-boxes';
import { toReadClaim } from './to-read-claim';

/** The claims in a letter, an e-mail or pasted text. Columns are told by tabs, bars, or two or more spaces. */
export function readText(text: string): ReadClaim[] {
  if (text.length > MAX_TEXT_LENGTH) throw tooLarge(MAX_TEXT_LENGTH, 'characters');
  return interpret(toEntries(textBoxes(text))).map((findings) => toReadClaim(findings));
}
