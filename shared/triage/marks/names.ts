import { soundOf } from '../../text/spelling';
import { isNumber, setOf, wordsOf } from './words';

const TITLES = setOf(`mr mrs ms miss dr doctor prof smt shri sri kum master baby late er surveyor assessor agent
  mbbs dnb mch frcs ortho sla`);
/** So many people carry these in the middle of a name that sharing one says nothing. */
const MIDDLE_NAMES = setOf('kumar kumari devi bai lal bhai ben prasad');
const COMPANY_WORDS = setOf('the and pvt private p ltd limited llp co company');
const SHORT_FORMS = new Map(
  Object.entries({ hosp: 'hospital', ctr: 'centre', center: 'centre', specialty: 'speciality' }),
);
const AGENT_CODE = /\b([a-z]{0,5})[\s/#:-]{0,2}(\d{2,}(?:[/-]\d+)*)\b/i;
const AGENT_PREFIX = /^(?:a|ag|agt|agent|code|no|id)$/;

const withoutAsides = (typed: string) =>
  typed.replace(/\([^)]*\)|\b[sdwc]\/o\b.*|[, ]\s*m\.?[ds]\b\.?\s*$|,\s*m\.?[bds]\b.*/gi, ' ');

/** A person's name as words and initials, without titles, degrees or "S/o …". */
export function nameWords(typed: string): string[] {
  const words = wordsOf(withoutAsides(typed));
  return words.filter((word) => !TITLES.has(word)).map((word) => (word.length > 1 ? soundOf(word) : word));
}

export const fullWords = (words: string[]): string[] => words.filter((word) => word.length > 1 || isNumber(word));

/** The words by which two claimants may be seen to be one family. */
export const familyWords = (words: string[]): string[] =>
  fullWords(words).filter((word, at, all) => at === all.length - 1 || !MIDDLE_NAMES.has(word));

/** What "Dr R. Mehta" and "MEHTA, Rakesh" have in common. Their full words are compared once they are found. */
export const initialsOf = (words: string[]): string =>
  words
    .map((word) => (isNumber(word) ? word : word[0]))
    .sort()
    .join(' ');

/** A hospital or garage, without its legal form or the town after its name. */
export function businessOf(typed: string): string {
  const [name = ''] = typed.replace(/^\s*m\/s\b|\([^)]*\)/gi, ' ').split(/,| [-–] /);
  return wordsOf(name)
    .filter((word) => !COMPANY_WORDS.has(word))
    .map((word) => soundOf((SHORT_FORMS.get(word) ?? word).replace(/(?<=..)s$/, '')))
    .join('');
}

/** An agent's code where one is given, and then the name. */
export function agentsOf(typed: string): string[] {
  const [found = '', prefix = '', code] = AGENT_CODE.exec(typed) ?? [];
  const name = nameWords(typed.replace(found, ' ')).filter((word) => !COMPANY_WORDS.has(word));
  const byName = name.sort().join(' ');
  if (!code) return [byName];
  const byCode = [prefix.toLowerCase().replace(AGENT_PREFIX, ''), ...wordsOf(code)].join(' ');
  return name.length > 1 ? [byCode, byName] : [byCode];
}
