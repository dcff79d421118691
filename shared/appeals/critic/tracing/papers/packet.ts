import { isOfAnotherStay, OF_ONE_STAY } from '../../../../documents/another-stay';
import { factsOn } from '../../../../documents/facts/fact';
import { isOnly, LAB_REPORTS, OF_IDENTITY } from '../../../../documents/facts/paper-kinds';
import { TOPICS } from '../../../../documents/facts/topics/topics';
import { patientNameIn } from '../../../../documents/patient-name';
import { mayBeSamePerson } from '../../../../privacy/same-person';
import { type Day, daysBetween } from '../../../../text/dates';
import type { DocumentKind } from '../../../../vocabulary/document-kinds';
import { bare } from '../../reading/borrowed-words';
import type { Named, Parsed } from '../words/parse';
import { isOfRelative } from '../words/relatives';
import { isSameDay } from '../words/values';
import { type Line, linesOf } from './lines';
import type { Paper, Place } from './paper';
import { NOT_EVIDENCE } from './paper';

/** A line, with the paper that it is in. */
export interface Source extends Omit<Line, 'place'> {
  place: Place;
  kinds: DocumentKind[];
  /** All that its paper says of the matter is at hand, so what the paper lacks is known too. */
  isWhole: boolean;
}

export interface PaperValue extends Named {
  line: Source;
  cell: Parsed;
  place: Place;
  isRelatives: boolean;
}

export interface Stay {
  admission?: Day;
  discharge?: Day;
}

/** What a letter can be held against. */
export interface Packet {
  lines: Source[];
  values: PaperValue[];
  /** The day of each line of a dated entry or report, as a value that all its words name. */
  entries: PaperValue[];
  /** The kinds of each enclosure that has text, and of each that has none. */
  read: DocumentKind[][];
  unread: DocumentKind[][];
  stay: Stay;
}

export type Whose = 'this_stay' | 'other_stay' | 'other_patient';

export interface Particulars {
  patientName?: string | null;
  admittedOn?: Day | null;
  dischargedOn?: Day | null;
}

/** Tests are often done in the weeks before an admission. */
const MAX_DAYS_BEFORE = 45;

export const isRead = ({ pages, facts }: Paper): boolean => pages !== undefined || facts.length > 0;

const stayIn = ({ facts }: Paper): Stay => ({
  admission: factsOn(facts, 'admitted_on')[0]?.value,
  discharge: factsOn(facts, 'discharged_on')[0]?.value,
});

/** The claim's patient; or else, of those that the papers name, the one whom the letter names, or most of them do. */
function strangersAmong(papers: Paper[], letter: string, { patientName }: Particulars): boolean[] {
  const names = papers.map(({ pages = [], kinds, isVouchedFor }) =>
    isVouchedFor ? null : patientNameIn(pages, kinds),
  );
  const named = names.filter((name) => name !== null);
  const words = new Set(letter.toLowerCase().split(/\W+/));
  const weightOf = (name: string) =>
    named.filter((other) => mayBeSamePerson(name, other)).length +
    papers.length *
      name
        .toLowerCase()
        .split(/\W+/)
        .filter((word) => word.length > 3 && words.has(word)).length;
  const patient = patientName ?? named.toSorted((a, b) => weightOf(b) - weightOf(a))[0];
  return names.map((name) => Boolean(name && patient && !mayBeSamePerson(name, patient)));
}

const daysOf = (paper: Paper, index: number) =>
  sourcesOf(paper, index)
    .values.filter(({ scale, amount }) => scale === 'day' && !`${amount}`.includes('?'))
    .map(({ amount }) => `${amount}`)
    .sort();

/** Whose each paper is, and the stay that the letter is about: the claim's, or else the latest that the papers tell of. */
export function sortPapers(papers: Paper[], letter: string, particulars: Particulars): { whose: Whose[]; stay: Stay } {
  const isStranger = strangersAmong(papers, letter, particulars);
  const stays = papers
    .filter((paper, at) => !isStranger[at] && !isOnly(paper.kinds, NOT_EVIDENCE))
    .sort((a, b) => +b.kinds.includes('discharge_summary') - +a.kinds.includes('discharge_summary'))
    .map(stayIn);
  const admissions = stays.flatMap(({ admission }) => admission ?? []);
  const latest = particulars.admittedOn ?? admissions.toSorted().at(-1);
  // Papers of one stay may differ by a day, and the summary's is then the one.
  const stay = stays.find(
    ({ admission, discharge = admission }) =>
      latest && admission && discharge && daysBetween(latest, admission) <= 1 && daysBetween(discharge, latest) <= 1,
  ) ?? { admission: latest };
  const dischargedOn = stay.discharge ?? particulars.dischargedOn ?? undefined;
  // A chart or a report gives no day of admission, and is known to be old by its latest date.
  const isOld = (paper: Paper, at: number) => {
    const isDated = paper.pages && !paper.isCitedOnly && isOnly(paper.kinds, [...OF_ONE_STAY, ...LAB_REPORTS]);
    const last = isDated ? daysOf(paper, at).at(-1) : undefined;
    return last && stay.admission && daysBetween(last, stay.admission) > MAX_DAYS_BEFORE;
  };
  const isOtherStay = (paper: Paper, at: number) =>
    isOfAnotherStay(paper, { admittedOn: stay.admission, dischargedOn }) || isOld(paper, at);
  const whose = papers.map((paper, at) =>
    isStranger[at] ? 'other_patient' : isOtherStay(paper, at) ? 'other_stay' : 'this_stay',
  );
  return { whose, stay: { ...stay, discharge: dischargedOn } };
}

type Sources = Pick<Packet, 'lines' | 'values' | 'entries'>;

function readSources(paper: Paper, index: number): Sources {
  const sources: Sources = { lines: [], values: [], entries: [] };
  // Every reading of a test that has a topic is kept as a fact, so those quotations leave none out.
  const readings = paper.facts.filter(({ topic }) => 'measuredAs' in TOPICS[topic] || 'testedAs' in TOPICS[topic]);
  const quotes = readings.map(({ quote }) => bare(quote));
  for (const read of linesOf(paper)) {
    const isWhole = paper.pages !== undefined || quotes.some((quote) => quote.includes(bare(read.place.quote)));
    const line: Source = {
      kinds: paper.kinds,
      isWhole,
      ...read,
      place: { ...read.place, paper: index },
    };
    sources.lines.push(line);
    for (const cell of line.cells) {
      const place = line.cells.length > 1 && line.place.at ? { ...line.place, at: cell.at } : line.place;
      for (const value of cell.values) sources.values.push(inPaper(value, line, cell, place));
    }
    const [cell] = line.cells;
    const day = { start: 0, end: 0, scale: 'day' as const, slack: 0, names: line.terms, events: [] };
    if (cell && line.day) sources.entries.push(inPaper({ ...day, amount: line.day }, line, cell, line.place));
  }
  return sources;
}

/** Every field in one order: each value of a letter is held against thousands, and objects of one shape read faster. */
function inPaper(value: Named, line: Source, cell: Parsed, place: Place): PaperValue {
  const { start, end, scale, amount, slack, isLimit, names, measure, events, when, side } = value;
  const isRelatives = line.heading.includes('family history') || isOfRelative(cell.plain, value);
  return {
    start,
    end,
    scale,
    amount,
    slack,
    isLimit,
    names,
    measure,
    events,
    when,
    side,
    line,
    cell,
    place,
    isRelatives,
  };
}

/** A letter is traced again at every keystroke, and its papers stay the same. */
const remembered = new WeakMap<Line[], Sources[]>();

function sourcesOf(paper: Paper, index: number): Sources {
  const known = remembered.get(linesOf(paper)) ?? [];
  remembered.set(linesOf(paper), known);
  known[index] ??= readSources(paper, index);
  return known[index];
}

/** The packet as it is made of the papers that `counts` picks by their index. */
export function packetOf(papers: Paper[], stay: Stay, counts: (at: number) => boolean): Packet {
  const sources = papers.flatMap((paper, at) =>
    counts(at) && !isOnly(paper.kinds, [...NOT_EVIDENCE, ...OF_IDENTITY]) ? sourcesOf(paper, at) : [],
  );
  return {
    lines: sources.flatMap(({ lines }) => lines),
    values: sources.flatMap(({ values }) => values),
    entries: sources.flatMap(({ entries }) => entries),
    stay,
    read: papers.filter((paper, at) => counts(at) && isRead(paper)).map(({ kinds }) => kinds),
    unread: papers.filter((paper) => !isRead(paper)).map(({ kinds }) => kinds),
  };
}

/** Whether two ways of saying when are one day. `undefined` when that cannot be told. */
export function isSameTime(one: string, other: string, stay: Stay): boolean | undefined {
  if (one === other) return true;
  const [first, second] = [one, other].map((when) =>
    when === 'admission' || when === 'discharge' ? stay[when] : when,
  );
  return first && second ? isSameDay(first, second) : one.includes('-') || other.includes('-') ? undefined : false;
}
