import { distance } from 'fastest-levenshtein';
import { KEY_WORDS, NOT_SLIPS, SHORTHAND } from './spellings';

const MIN_SLIP_LENGTH = 5;
const MAX_SLIP_LENGTH = 18;
const MAX_REMEMBERED_WORDS = 20_000;

const IN_FULL = new Map(
  Object.entries(SHORTHAND).flatMap(([word, forms]) => forms.split(' ').map((form) => [form, word] as const)),
);

/** `attchd` and `attached` have the same consonants; so have `tarrif` and `tariff`. */
const consonants = (word: string) =>
  word.charAt(0) +
  word
    .slice(1)
    .replace(/[aeiou]/g, '')
    .replace(/(.)\1/g, '$1');
const letters = (word: string) => [...word].sort().join('');

function isSlipFor(word: string, key: string): boolean {
  if (word[0] !== key[0] || word.startsWith(key)) return false;
  const edits = distance(word, key);
  if (edits === 1) return true;
  return (edits === 2 && letters(word) === letters(key)) || (edits <= 3 && consonants(word) === consonants(key));
}

const corrections = new Map<string, string>();

function correct(word: string): string {
  if (word.length < MIN_SLIP_LENGTH || word.length > MAX_SLIP_LENGTH) return word;
  let corrected = corrections.get(word);
  if (corrected === undefined) {
    const isSound = NOT_SLIPS.has(word) || KEY_WORDS.includes(word);
    corrected = isSound ? word : (KEY_WORDS.find((key) => isSlipFor(word, key)) ?? word);
    if (corrections.size >= MAX_REMEMBERED_WORDS) corrections.clear();
    corrections.set(word, corrected);
  }
  return corrected;
}

const LOOK_ALIKES: Record<string, string> = {
  '’': "'",
  '‘': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '×': 'x',
  µ: 'u',
  μ: 'u',
};
const DEVANAGARI_ZERO = 0x966;

/** Lower case with one kind of quote, dash and digit, and as long as the text was. */
const fold = (text: string) =>
  text
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(/[’‘“”–—×µμ]/g, (character) => LOOK_ALIKES[character] ?? character)
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO));

const TOKEN = new RegExp(
  [
    String.raw`\s+`,
    String.raw`[\u200b-\u200d\ufeff\u00ad]`, // invisible, and a way to hide a word from a check
    String.raw`[+-]ve\b`,
    String.raw`\b(?:x[- ]rays?|i[./]v|k/c/o|[hw]/o|t/t|b4|t2dm|ns[- ]1|ns1)\b`,
    "[a-z]+(?:'t)?",
    '&',
  ].join('|'),
  'g',
);

function plainFormOf(token: string): string {
  if (/^[\u200b-\u200d\ufeff\u00ad]$/.test(token)) return '';
  if (token.trim() === '') return ' ';
  if (/^ns.?1$/.test(token)) return 'ns1';
  const word = IN_FULL.get(token.replace('x ', 'x-')) ?? correct(token);
  return /^[+&-]/.test(token) ? ` ${word} ` : word;
}

/**
 * Plain text, which all vocabulary is written against: lower case, single spaces, shorthand in full, slips corrected.
 * `origins[i]` is where character `i` of it came from, and has one more entry for the end.
 */
export function respell(text: string): { plain: string; origins: number[] } {
  const folded = fold(text);
  const characters: string[] = [];
  const origins: number[] = [];
  const write = (part: string, start: number, end: number) => {
    for (let index = 0; index < part.length; index++) {
      if (part[index] === ' ' && characters.at(-1) === ' ') continue;
      characters.push(part.charAt(index));
      origins.push(Math.min(start + index, end - 1));
    }
  };
  let done = 0;
  for (const { 0: token, index } of folded.matchAll(TOKEN)) {
    write(folded.slice(done, index), done, index);
    done = index + token.length;
    write(plainFormOf(token), index, done);
  }
  write(folded.slice(done), done, folded.length);
  return { plain: characters.join(''), origins: [...origins, text.length] };
}
