import { matchesOf } from '../text/phrases';
import { remembering } from '../text/remembering';

/** The names by which a company goes. Write them in lower case; a space in a name is optional in the text. */
export interface Named {
  name: string;
  /** Unmistakable wherever they stand, former names included. */
  names: string[];
  /** Ordinary words too ("National", "Care"), so they count only as the whole of a cell or value. */
  short?: string[];
}

const COMPANY_WORDS =
  /\b(?:the|m s|insurance|ins|assurance|general|gen|gic|tpa|services|company|co|pvt|private|ltd|limited)\b/g;
/** Groups lend their names to hospitals and banks: Aditya Birla Memorial Hospital is no insurer. Nor is a scheme's rate card. */
const SISTER_COMPANY =
  '(?: (?:memorial|hospitals?(?! (?:portal|login|network|desk|dashboard|connect|claims?|services|corner))|bank|mills|fashion|retail|finance|sun life|life|health account|digital|rates?|tariff))';

const MAX_NAME_LENGTH = 60;

const wordsOf = (text: string) => text.toLowerCase().replace(/[^a-z\d\u0900-\u0963]+/g, ' ');
const squash = (words: string) => words.replaceAll(' ', '');
const bare = (words: string) => squash(words.replace(COMPANY_WORDS, ''));

/** Two names are the same when this is: case, spacing and words such as "Ltd" make no difference. */
export const nameKey = (name: string): string => bare(wordsOf(name));

/** A name of fewer letters could be any abbreviation in a text. */
const MIN_UNMISTAKABLE = 4;
const LEGAL_WORDS = ['pvt', 'private', 'ltd', 'limited'];

/** A company, with names as a person typed them. */
export function namedBy(company: Named | string, otherNames: string[]): Named {
  const isNew = typeof company === 'string';
  const { name, names, short = [] }: Named = isNew ? { name: company, names: [] } : company;
  const typed = [...(isNew ? [name] : []), ...otherNames].map((one) =>
    wordsOf(one)
      .split(' ')
      .filter((word) => word && !LEGAL_WORDS.includes(word))
      .join(' '),
  );
  return {
    name,
    names: [...names, ...typed.filter((one) => squash(one).length >= MIN_UNMISTAKABLE)],
    short: [...short, ...typed],
  };
}

/** Builds a search that gives every company named in a text, in order of mention. */
export function nameSearch<Id extends string>(catalogue: Record<Id, Named>): (text: string) => readonly Id[] {
  const entries = Object.entries(catalogue) as [Id, Named][];
  const byName = new Map(entries.flatMap(([id, { names }]) => names.map((name) => [squash(name), id] as const)));
  const byWhole = new Map(
    entries.flatMap(([id, { name, short = [] }]) => [id, name, ...short].map((whole) => [nameKey(whole), id] as const)),
  );
  const longestFirst = entries.flatMap(([, { names }]) => names).sort((a, b) => b.length - a.length);
  const anyName = new RegExp(
    `(?<![a-z])(?:${longestFirst.join('|').replaceAll(' ', ' ?')})(?![a-z]|${SISTER_COMPANY})`,
    'g',
  );

  return remembering((text) => {
    const words = wordsOf(text);
    const named = matchesOf(words, anyName).flatMap(([name]) => byName.get(squash(name)) ?? []);
    if (named.length > 0) return named;
    const whole = text.length <= MAX_NAME_LENGTH && byWhole.get(bare(words));
    return whole ? [whole] : [];
  });
}
