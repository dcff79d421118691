import { anyOf, phrases } from '../../../text/phrases';
import { findAll } from '../../../text/spans';
import type { Sentence } from '../plain-sentences';
import type { Reading, ValueTopic } from '../topics';

const GRADES = ['i', 'ii', 'iii', 'iv', 'one', 'two', 'three', 'four'];
/** Grade 3 or 4. */
const SEVERE_GRADE = 3.5;
const GRADE = '(?:[1-4]|iv|i{1,3}|one|two|three|four)';
const LIMB = anyOf(
  'knee|eye|hip|leg|wrist|ankle|shoulder|femur|tibia|radius|humerus|forearm|kidney|ureter*|renal|inguinal|tkr|cataract|breast',
);
const STONE = 'calcul(?:us|i)|(?:gall)?stones?';
const SIZE = String.raw`(?<value>\d{1,2}(?:\.\d)?)(?: ?x ?[\d.]+)? ?(?<unit>mm|cm)`;
const NARROWING = 'stenosis|block*|occlu*|lesion|narrowing';

const asNumber = (value: string) => Number(value);
const asMillimetres = (value: string, unit?: string) => Number(value) * (unit === 'cm' ? 10 : 1);

/** Values that are told by the words around them. Each pattern names its `value`; `onlyWith` must be in the text too. */
const DESCRIPTIONS: {
  topic: ValueTopic;
  pattern: RegExp;
  read(value: string, unit?: string): number | string;
  onlyWith?: RegExp;
  slack?: number;
}[] = [
  {
    topic: 'arthritis_grade',
    pattern: phrases(`(?:grade|kl|stage)[- .:]{0,3}(?:${GRADE} ?(?:-|to|/) ?)?(?<value>${GRADE})`),
    read: (value) => Number(value) || (GRADES.indexOf(value) % 4) + 1,
    onlyWith: phrases('osteoarthr*|oa|knees?|kellgren|kl|joint|tkr|physiotherapy|osteophytes?'),
  },
  {
    topic: 'arthritis_grade',
    pattern: phrases('(?:severe|advanced|end[- ]stage) (?:oa|osteoarthritis)(?! ~ grade)'),
    read: () => SEVERE_GRADE,
    slack: 0.5,
  },
  {
    topic: 'side',
    pattern: phrases(
      `(?<value>left|right|lt|rt|both|bilateral|b/l)\\.?(?:[- ]sided)? (?:(?:distal|lower|upper|total) )?${LIMB}s?`,
    ),
    read: (value) => (value.startsWith('b') ? 'both' : value.startsWith('l') ? 'left' : 'right'),
  },
  {
    topic: 'cover_start_year',
    pattern: phrases(
      '(?:inception|(?:insured|covered|cover|renewed|in force|continuous*|policy)(?: \\w+){0,3} since|first (?:policy|issued)) ~ (?<value>(?:19|20)\\d\\d)',
    ),
    read: asNumber,
  },
  {
    topic: 'therapy_sessions',
    pattern: phrases('(?<value>\\d{1,3}) (?:\\w+ )?(?:sessions|sittings)(?! (?:a|per|every|each|weekly|/))'),
    read: asNumber,
    onlyWith: phrases('physiotherap*'),
  },
  {
    topic: 'room_class',
    pattern: phrases(
      '(?:(?:stayed|was|admitted|kept|nursed) in|occupied|(?<=^|[,;] )room(?: occupied| availed)?:)(?: an?| the)? (?<value>general|twin|semi|single|private|deluxe|suite)',
    ),
    read: (value) => (/twin|semi/.test(value) ? 'twin' : /single|private/.test(value) ? 'single' : value),
  },
  { topic: 'stone_size', pattern: phrases(`${SIZE} ~ (?:${STONE})`), read: asMillimetres, slack: 1 },
  { topic: 'stone_size', pattern: phrases(`(?:${STONE}) ~ ${SIZE}`), read: asMillimetres, slack: 1 },
  { topic: 'stenosis', pattern: phrases(`(?<value>\\d{2,3}) ?% (?:\\w+ ){0,2}(?:${NARROWING})`), read: asNumber },
  { topic: 'stenosis', pattern: phrases(`(?:${NARROWING}|lad|rca|lcx) ~ (?<value>\\d{2,3}) ?%`), read: asNumber },
  {
    topic: 'dioptres',
    pattern: phrases(String.raw`(?<value>\d{1,2}(?:\.\d\d?)?) ?(?:diopt*|ds|d(?= sph|[.,]| in|$))`),
    read: asNumber,
    onlyWith: phrases('diopt*|myopi*|refracti*|lasik'),
  },
];

export function readDescriptions(sentences: Sentence[]): Reading[] {
  return DESCRIPTIONS.filter(({ onlyWith }) => !onlyWith || sentences.some(({ text }) => onlyWith.test(text))).flatMap(
    ({ topic, pattern, read, slack }) =>
      sentences.flatMap(({ text, locate }) =>
        findAll(pattern, text).map((match) => ({
          topic,
          value: read(match.groups.value ?? '', match.groups.unit),
          span: locate(match),
          slack,
        })),
      ),
  );
}
