import { anyOf } from './phrases';

const numbered = (words: string, first: number, step = 1) =>
  words.split(' ').map((word, index) => [word, first + index * step] as const);
const worth = (value: number, words: string) => numbered(words, value, 0);
const anyWord = (...lists: (readonly [string, number])[][]) => anyOf(...lists.flat().map(([word]) => word));

const ONES = numbered('zero one two three four five six seven eight nine', 0);
const TEENS = numbered('ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 10);
const TENS = numbered('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10);
/** How people speak, in English and in Hindi typed in Latin letters. */
const SPOKEN = [
  ...numbered('ek do teen char paanch chhe saat aath nau das', 1),
  ...Object.entries({ single: 1, couple: 2, half: 0.5, dedh: 1.5, dhai: 2.5, chaar: 4, panch: 5, che: 6, chah: 6 }),
];
const SCALES = [
  ...worth(1e3, 'thousands thousand thou hazaar hazar hajaar hajar k हज़ार हजार'),
  ...worth(1e5, 'lakhs lakh lacs lac l लाख'),
  ...worth(1e7, 'crores crore cr करोड़'),
];

const COUNT_OF = new Map([...ONES, ...TEENS, ...TENS, ...SPOKEN]);
const SCALE_OF = new Map(SCALES);
const TIMES = new Map(Object.entries({ hundred: 100, dozen: 12 }));

/** Indian or Western grouping (OCR may put a space after a comma), or plain digits. */
export const FIGURE = /(?:\d{1,3}(?:, ?\d{2}(?=,)){0,4}(?:, ?\d{3}){1,3}|\d{1,10})(?:\.\d{1,4})?(?!\d|[,.]\d)/.source;
/** What multiplies a figure: "lakh", "k", "crore". */
export const SCALE = `${anyWord(SCALES)}(?![a-z])`;
/** One word of a number as a cheque spells it. */
export const NUMBER_WORD = `(?:${anyWord(ONES, TEENS, TENS)}|hundred|thousand|la(?:kh|c)s?|crores?)\\b`;
/** A count below a hundred as it is spoken: "forty-two", "a couple", "half a", "dedh". */
export const COUNT_IN_WORDS = anyOf(
  `${anyWord(TENS)}[- ]${anyWord(ONES)}`,
  'half an?|(?:half )?(?:a )?dozen',
  `(?:a )?${anyWord(TEENS, TENS, ONES, SPOKEN)}`,
  'an?',
);

/** The value of a number in figures, in words or in both: `1,45,000`, `1.2 crore`, `forty-two thousand`, `a dozen`. */
export function numberOf(written: string): number {
  const plain = written.toLowerCase().replace(/(?<=\d), ?/g, '');
  if (/^\d+(?:\.\d+)?$/.test(plain)) return Number(plain);
  if (plain === 'a' || plain === 'an') return 1;
  let total = 0;
  let part = 0;
  for (const word of plain.match(/\d+(?:\.\d+)?|[\p{L}\p{M}]+/gu) ?? []) {
    const [scale, times] = [SCALE_OF.get(word), TIMES.get(word)];
    if (scale) [total, part] = [total + part * scale, 0];
    else if (times) part = (part || 1) * times;
    else part += COUNT_OF.get(word) ?? (Number(word) || 0);
  }
  return total + part;
}

/** The first percentage in a text. */
export function percentIn(text: string): number | null {
  const percent = /(?<!\d)(\d{1,3}(?:\.\d+)?) ?(?:%|per ?cent)/i.exec(text)?.[1];
  return percent ? Number(percent) : null;
}
