import { asciiDigits, matchesOf } from './phrases';
import { type KeyWords, mender } from './spelling';

export interface Spellings extends KeyWords {
  /** By the words in full, their short forms with spaces between: `{ please: 'pls plz' }`. `_` stands for a space. */
  shorthand: Record<string, string>;
}

/** Lower case, single spaces, shorthand in full, slips mended. */
export interface PlainText {
  plain: string;
  /** `origins[i]` is where character `i` came from. One more entry gives the end. */
  origins: number[];
}

const CONTRACTIONS = {
  'can not': "cannot can't cant cnt",
  'will not': "won't wont",
  ...Object.fromEntries(
    'are could did do does had has have is should was were would'
      .split(' ')
      .map((verb) => [`${verb} not`, `${verb}n't ${verb}nt`]),
  ),
};

const LOOK_ALIKES = { written: '’‘“”–—×µμ', plain: `''""--xuu` };
const LOOK_ALIKE = new RegExp(`[${LOOK_ALIKES.written}]`, 'g');
/** Dropped, since one inside a word would hide it from every check. */
const INVISIBLE = /[\u200b-\u200d\ufeff\u00ad]/;

/** Lower case with one kind of quote, dash and digit, and as long as the text was. */
const fold = (text: string) =>
  asciiDigits(text)
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(LOOK_ALIKE, (character) => LOOK_ALIKES.plain.charAt(LOOK_ALIKES.written.indexOf(character)));

/** A short form with signs or digits in it, such as `k/c/o` or `+ve`, as a pattern. */
const patternOf = (form: string) =>
  `${/^\w/.test(form) ? '\\b' : ''}${form.replace(/[.+]/g, '\\$&')}${/\w$/.test(form) ? '\\b' : ''}`;

/** Makes a function that turns a text into plain text. It leaves alone any short form in `kept`. */
export function speller({ shorthand, ...keyWords }: Spellings): (text: string, kept?: string[]) => PlainText {
  const mend = mender(keyWords);
  const inFull = new Map(
    Object.entries({ ...CONTRACTIONS, ...shorthand }).flatMap(([words, forms]) =>
      forms.split(' ').map((form) => [form.replaceAll('_', ' '), words] as const),
    ),
  );
  const signed = [...inFull.keys()].filter((form) => /[^a-z]/.test(form)).map(patternOf);
  const tokens = new RegExp([INVISIBLE.source, '\\s+', ...signed, "[a-z]+(?:'t)?"].join('|'), 'g');

  function plainFormOf(token: string): string {
    if (token === ' ') return token;
    if (token.length === 1 && INVISIBLE.test(token)) return '';
    if (token.trim() === '') return ' ';
    const words = inFull.get(token);
    if (words === undefined) return mend(token);
    return /^\w/.test(token) ? words : ` ${words} `;
  }

  return (text, kept) => {
    const folded = fold(text);
    const origins: number[] = [];
    let plain = '';
    let last = '';
    const write = (part: string, start: number, end: number) => {
      const fresh = last === ' ' && part[0] === ' ' ? 1 : 0;
      for (let index = fresh; index < part.length; index++) origins.push(Math.min(start + index, end - 1));
      plain += part.slice(fresh);
      last = part.at(-1) ?? last;
    };
    let done = 0;
    for (const { 0: token, index } of matchesOf(folded, tokens)) {
      write(folded.slice(done, index), done, index);
      done = index + token.length;
      write(kept?.includes(token) ? token : plainFormOf(token), index, done);
    }
    write(folded.slice(done), done, folded.length);
    origins.push(text.length);
    return { plain, origins };
  };
}
