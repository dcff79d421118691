import { TESTS } from '../../documents/title';
import { sharedCount, stemsOf } from '../../text/likeness';
import { hasNegation } from '../../text/negation';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { holdsWords } from '../letter/quoting';
import { type Asked, GIVES_A_REASON, GRANTS, isCitedClause, isCitedEntry, isFinding, names } from './asked';
import { daysNamedIn } from './blocks';
import { isDoctorsNote } from './paper';
import type { Passage } from './passage';
import { type Search, wordsOf } from './search';
import { swingOf, worriesIn } from './worrying';

/** What can be told of a passage, by name. The ranker has a fitted weight for each. */
export type Signs = Record<string, number>;

const OF_NURSES = phrases('nurs*|handover');
const ONLY_IF = phrases('if|watch* for|risks? of|in case of|may be|possible|kept ready|rarely');
const OPEN_ENDED = phrases('beyond|after|from|since|till|until');
/** In a short paper a sentence is likelier to matter, but only so far: the only sentence on file is not thereby an answer. */
const LENGTHS = { paper: { least: 5, most: 40 }, file: { least: 40, most: 100 } };
const UNRELATED = 0.6;
/** A smaller figure may be a year or a count. */
const MIN_SUM = 3000;
/** True of most stays, or of use only to the payer. */
const IDLE = [
  'The recovery was uneventful and the patient tolerated the procedure well.',
  'He improved, became afebrile and was discharged in stable condition.',
  'Vitals were stable, and she was comfortable and taking orally well.',
  'Informed consent was taken, and the risks were explained to the family.',
  'Return to emergency if there is fever, bleeding or vomiting.',
  'Back care, sponging and a soft diet were given, and the relatives were counselled.',
  'Admitted at the request of the relatives for observation and evaluation.',
];

const figuresIn = (text: string): string[] => text.replaceAll(',', '').match(/\d+(?:[.:]\d+)?/g) ?? [];
const lengthOf = ({ length }: Passage[], bounds: typeof LENGTHS.file) =>
  Math.log(Math.max(bounds.least, Math.min(bounds.most, length)));
const most = (values: number[]) => Math.max(0, ...values);

export function whenOf({ lead, quote, paper }: Passage, { admittedOn, claim }: Asked['file']): string {
  const [named] = daysNamedIn(lead || quote);
  const day = findDays(lead || quote)[0]?.day ?? (named ? `${admittedOn?.slice(0, 5)}${named}` : paper.dated);
  if (!day || !admittedOn) return 'undated';
  if (day <= admittedOn) return day < admittedOn ? 'before the stay' : 'on admission';
  return day < (claim.dischargedOn ?? '~') ? 'in the stay' : 'after the stay';
}

/** What sort of sentence it is. Each of these is weighed again for each sort of point. */
function traitsOf(passage: Passage, { file }: Asked, search: Search): Signs {
  const { quote, sort, paper, readOut, page } = passage;
  const [plain, name] = [quote.toLowerCase(), paper.name.toLowerCase()];
  const facts = paper.enclosure.facts.filter(
    (fact) => fact.page === page && fact.topic !== 'passage' && holdsWords(quote, fact.quote),
  );
  const isBilled = (other: Passage) => other.sort === 'bill' && sort !== 'bill';
  const sums = figuresIn(quote).filter((figure) => +figure >= MIN_SUM);
  return {
    [`is ${sort}`]: 1,
    [whenOf(passage, file)]: 1,
    ...Object.fromEntries(facts.map(({ topic, value }) => [`fact ${value === false ? 'no ' : ''}${topic}`, 0.5])),
    ...Object.fromEntries(paper.kinds.map((kind) => [`in ${kind}`, 0.5])),
    "doctor's note": +isDoctorsNote(paper),
    'test report': +(TESTS.test(name) || name.includes('report')),
    "nurses' record": +OF_NURSES.test(name),
    finding: +isFinding(passage),
    row: +Boolean(readOut ?? quote.includes(' | ')),
    'a sum on the bill': +search
      .sharing(wordsOf(quote), 1)
      .some((other) => isBilled(other) && figuresIn(other.quote).some((figure) => sums.includes(`${+figure}`))),
    worrying: Math.min(2, worriesIn(passage)),
    swing: sort === 'record' ? swingOf(passage) : 0,
    figures: Math.log(1 + Math.min(6, figuresIn(quote).length)) / 2,
    'names a day': +(daysNamedIn(quote).length > 0),
    negated: +hasNegation(plain),
    'gives a reason': +(sort !== 'term' && GIVES_A_REASON.test(plain)),
    grants: +(sort === 'term' && GRANTS.test(plain)),
  };
}

/** What holds of a passage whatever is asked. */
function standingOf(passage: Passage, search: Search): Signs {
  const { quote, paper, sort } = passage;
  const words = wordsOf(quote);
  const echoes = search.sharing(words, Math.max(2, words.size / 3));
  const ofPaper = search.passages.filter((other) => other.paper === paper);
  const papers = new Set(echoes.flatMap((other) => (other.paper === paper ? [] : other.paper)));
  return {
    ...Object.fromEntries([...stemsOf(quote)].map((stem) => [`word ${stem}`, 1 / Math.sqrt(4 + words.size)])),
    ...Object.fromEntries([...stemsOf(paper.name)].map((stem) => [`paper ${stem}`, 0.3])),
    length: Math.log(Math.min(30, quote.split(' ').length)) - 2,
    'papers that repeat it': Math.log(1 + papers.size),
    routine: Math.log(search.passages.filter((other) => other.quote === quote).length),
    'length of paper': lengthOf(ofPaper, LENGTHS.paper) - 3,
    'length of file': lengthOf(search.passages, LENGTHS.file) - 4.5,
    'place in paper': ofPaper.indexOf(passage) / ofPaper.length,
    doubt: +quote.includes('?'),
    'first person': +quote.startsWith('I '),
    'rare words': Math.log(1 + [...words].reduce((sum, word) => sum + search.rarityIn(passage, word), 0)),
    'only if': +(sort !== 'term' && ONLY_IF.test(quote.toLowerCase())),
  };
}

/** How a passage stands to the payer's own words. */
function bearingOf(passage: Passage, asked: Asked, search: Search): Signs {
  const { lead, quote, paper } = passage;
  const shared = (probes: string[]) => most(probes.map((probe) => search.sharedWords(passage, probe)));
  const days = OPEN_ENDED.test(asked.words) ? [] : daysNamedIn(asked.words);
  const isOfTheDays = daysNamedIn(`${lead} ${quote}`).some((day) => days.includes(day));
  const figures = figuresIn(quote);
  return {
    "payer's words": shared(asked.sentences),
    "examples' words": shared(asked.like),
    "diagnosis' words": shared(asked.diagnosis),
    "another point's words": Math.max(0, shared(asked.others) - shared(asked.sentences)),
    'names it': +(asked.sorts[0] !== 'ground' && names(passage, asked)),
    'its rarest word': most([...asked.subject].map((word) => search.rarityIn(passage, word))),
    'on the days': +isOfTheDays,
    'on other days': +(days.length > 0 && !isOfTheDays && daysNamedIn(lead).length > 0),
    'sum billed': +figures.some((figure) => asked.figures.includes(figure)),
    "payer's figure": +figuresIn(asked.words).some((figure) => figure.length > 4 && figures.includes(figure)),
    'cited clause': +(passage.sort === 'term' && isCitedClause(passage, asked)),
    'cited entry': +isCitedEntry(passage, asked),
    'paper asked for': +asked.papers.includes(paper),
    'paper named': +(sharedCount(wordsOf(paper.name), wordsOf(asked.words)) > 0),
  };
}

async function meaningOf(passage: Passage, asked: Asked, search: Search): Promise<Signs> {
  if (!search.encoder) return {};
  const near = async (probes: string[]) => 2 * (await search.nearness(passage, probes));
  const [own, examples, diagnosis] = [await near(asked.sentences), await near(asked.like), await near(asked.diagnosis)];
  return {
    'like nothing': 3 * Math.max(0, UNRELATED - Math.max(own, examples, diagnosis)),
    "like payer's": own,
    'like examples': examples,
    'like diagnosis': diagnosis,
    'like idle': await near(IDLE),
    'like another point': Math.max(0, (await near(asked.others)) - own),
  };
}

/** Each sign that is there, and again for each of some circumstances. */
function crossed(signs: Signs, ...circumstances: string[]): Signs {
  const all: Signs = {};
  for (const [name, value] of Object.entries(signs).filter(([, each]) => each)) {
    all[name] = value;
    for (const circumstance of circumstances) all[`${name} × ${circumstance}`] = value * 0.6;
  }
  return all;
}

/** The bearings that a sentence lends to those around it. */
const CARRIED = ["payer's words", "examples' words", 'names it', 'its rarest word', "like payer's", 'like examples'];
const settled = new WeakMap<Passage, { traits: Signs; standing: Signs }>();

/** The signs of each passage for one point. A sentence also takes some of its bearing from those around it. */
export async function signsOf(among: Passage[], asked: Asked, search: Search): Promise<Signs[]> {
  const bearings: Signs[] = [];
  for (const passage of among)
    bearings.push({ ...bearingOf(passage, asked, search), ...(await meaningOf(passage, asked, search)) });
  return among.map((passage, at) => {
    const own = settled.get(passage) ?? {
      traits: traitsOf(passage, asked, search),
      standing: standingOf(passage, search),
    };
    settled.set(passage, own);
    const around = (where: string, isNear: (other: Passage) => boolean) => {
      const near = bearings.filter((_, to) => to !== at && among[to]?.paper === passage.paper && isNear(among[to]));
      return Object.fromEntries(CARRIED.map((name) => [`${name} ${where}`, most(near.map((one) => one[name] ?? 0))]));
    };
    const bearing: Signs = {
      ...bearings[at],
      ...around('beside it', ({ place }) => Math.abs(place - passage.place) === 1),
      ...around('in its paragraph', ({ block }) => block === passage.block),
      ...around('in its paper', () => true),
    };
    const named = most([bearing['names it'] ?? 0, bearing['names it in its paragraph'] ?? 0]);
    return {
      ...crossed(own.standing),
      ...crossed({
        'telling beside it': named * ((own.traits.figures ?? 0) + (own.traits.worrying ?? 0)),
        'reason beside it': named * (own.traits['gives a reason'] ?? 0),
      }),
      ...crossed({ ...own.traits, any: 1 }, ...asked.sorts),
      ...crossed(bearing, asked.sorts[0] ?? '', passage.sort === 'term' ? 'term' : 'record'),
    };
  });
}
