import { soundOf } from '../../text/spelling';
import { isNumber, setOf, wordsOf } from './words';

/** Each usual spelling, then the others. */
const SPELLINGS = new Map(
  `apartment apartments apt apts appt appts aptmt apmt|road rd|street st|nagar ngr|society soc chs chsl|building bldg
  |residency res resi resd rsdcy|tower towers twr twrs|heights hts|enclave encl enc|colony col clny|lane ln|sector sec sect
  |phase ph|complex cplx|garden gardens gdn gdns|cross crs|layout lyt|extension extn ext|east e|west w|bengaluru bangalore blr
  |mumbai bombay|chennai madras|kolkata calcutta|gurugram gurgaon|hyderabad hyd|pune poona|kochi cochin|mysuru mysore`
    .split('|')
    .map((line) => line.trim().split(' '))
    .flatMap(([usual = '', ...others]) => others.map((other) => [other, usual] as const)),
);
const UNIT_WORDS = setOf('flat flt fl no number house hno door dno plot room unit wing block blk apt');
const FILLERS = setOf('no the india pin pincode dist district near nr opp opposite behind');
const ASIDES =
  /\b(?:\d+ ?(?:st|nd|rd|th)|ground|first|second|third) (?:floor|flr)\b|\b(?:near|nr|opp|opposite|behind)\b[^,]*(?=,)|\b[hdf]\.? ?no\b/gi;
const PIN_CODE = /(?<![\d/-]\d)\b\d{3} ?\d{3}\b(?=\D*$)/;
const BUCKET_LETTERS = 8;

export interface Address {
  /** The flat or house; empty when the address gives none, and is then nobody's in particular. */
  unit: string;
  /** The words of the building, street and town. People leave some out, so these are compared and not looked up. */
  place: string[];
  /** How the place begins, to look it up by. */
  bucket: string;
}

const isUnitPart = (word: string) => isNumber(word) || word.length === 1 || UNIT_WORDS.has(word);

/** The parts between commas, with "M. G." as "mg" and "3rd" as "3". */
const partsOf = (typed: string) =>
  typed
    .replace(ASIDES, ' ')
    .replace(PIN_CODE, ' ')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/gi, '')
    .replace(/(?<![\w/-])([a-z])[. ]+([a-z])\b\.?(?=\s*[a-z]{2})/gi, '$1$2 ')
    .split(/[,;\n]/)
    .map(wordsOf);

export function addressOf(typed: string): Address | null {
  const parts = partsOf(typed).filter((words) => words.length > 0);
  const unit: string[] = [];
  const rest: string[] = [];
  for (const words of parts) {
    const end = words.findIndex((word, at) => !isUnitPart(word) || isStreetNumber(words, at, unit));
    const mayHoldUnit = end < 0 || (!unit.some(isNumber) && (rest.length === 0 || UNIT_WORDS.has(words[0] ?? '')));
    const taken = mayHoldUnit ? words.slice(0, end < 0 ? undefined : end) : [];
    unit.push(...taken.filter((word) => !UNIT_WORDS.has(word)));
    rest.push(...words.slice(taken.length));
  }
  const place = rest.filter((word) => !FILLERS.has(word)).map((word) => soundOf(SPELLINGS.get(word) ?? word));
  if (place.length < 2) return null;
  return {
    unit: unit.some(isNumber) ? [...unit.filter((word) => !isNumber(word)), ...unit.filter(isNumber)].join(' ') : '',
    place: [...new Set(place)],
    bucket: place.join('').slice(0, BUCKET_LETTERS),
  };
}

/** In "12 3rd Cross" the 3 belongs to the street. */
const isStreetNumber = (words: string[], at: number, unit: string[]) =>
  (at > 0 || unit.length > 0) && isNumber(words[at] ?? '') && /^(?:cross|main)$/.test(words[at + 1] ?? '');
