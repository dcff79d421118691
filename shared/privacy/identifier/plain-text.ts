import { idsOf } from '../../vocabulary/catalogue';
import { IDENTIFIER_KINDS, markerOf } from './identifier';

/** The zero of each script's digits: Arabic, Urdu, then Devanagari to Malayalam. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66];
const FULL_WIDTH_OFFSET = 0xfee0;
const INVISIBLE = /\p{Cf}/u;

/** Stands in for each character of an earlier marker, so that `[PHONE]` is not read as the label of what follows. */
const REMOVED = '█';
const MARKERS = new RegExp(
  idsOf(IDENTIFIER_KINDS)
    .map((kind) => markerOf(kind).replace('[', '\\['))
    .join('|'),
  'g',
);

/** A terminal's colour codes, and the `\n` of text inside JSON, end in a letter that would hide the label after them. */
const ESCAPES = /\p{Cc}\[[\d;]{0,20}m|\\[nrt](?=[A-Z\d\\])/gu;

function plainCharacter(character: string): string {
  const code = character.charCodeAt(0);
  const zero = ZEROS.find((first) => code >= first && code <= first + 9);
  if (zero) return String(code - zero);
  if (code > 0xff00 && code < 0xff5f) return String.fromCharCode(code - FULL_WIDTH_OFFSET);
  if (/[\p{Pd}\u2212]/u.test(character)) return '-';
  // The visarga of Devanagari and Bengali looks like a colon, and is typed for one.
  if (character === '\u0903' || character === '\u0983') return ':';
  if (/\s/.test(character)) return ' ';
  return INVISIBLE.test(character) ? '' : character;
}

/** Text with one spelling for every digit, dash and space, and the way back from a place in it to the original. */
export function plainText(original: string): { text: string; placeOf(index: number): number } {
  const unmarked = original
    .replace(MARKERS, (marker) => REMOVED.repeat(marker.length))
    .replace(ESCAPES, (code) => ' '.repeat(code.length));
  const text = unmarked.replace(/[\u0080-\uffff]/g, plainCharacter);
  if (text.length === original.length) return { text, placeOf: (index) => index };
  const places = new Uint32Array(text.length);
  for (let from = 0, to = 0; from < original.length; from++) {
    if (!INVISIBLE.test(original.charAt(from))) places[to++] = from;
  }
  return { text, placeOf: (index) => places[index] ?? original.length };
}
