import type { FactTopic } from '../../documents/facts/fact';
import { sharedCount } from '../../text/likeness';
import { phrases } from '../../text/phrases';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { givesOrder, holdsWords } from '../letter/quoting';
import type { Passage } from './passage';
import { readingsIn } from './readings';
import { plainOf, type Search, wordsOf } from './search';

/** What a point wants of the patient's records. */
export interface Wanted {
  /** The payer's sentences. */
  asked: string[];
  /** Examples of what answers them, and of what would help the payer. */
  helps: string[];
  hurts: string[];
  topics: FactTopic[];
  /** A line of the bill or a question is answered only by what speaks of that very thing. */
  isNarrow: boolean;
  wantsSeverity?: boolean;
  wantsBill?: boolean;
}

export interface Weighed {
  passage: Passage;
  /** 0 for one that must not be quoted. */
  score: number;
  /** The probe that it is most like. A second passage on the same one adds less. */
  facet: number;
}

/** Scores from which a passage may be quoted, and from which it adds to a point that is already settled. */
const RELEVANT = 0.39;
export const TELLING = 0.48;
/** Beside a strong answer, a weak one only dilutes it. */
const SHARE_OF_BEST = 0.55;
const MAX_FLOOR = 0.45;
const TYPED_BONUS = 0.15;
const WORST_BONUS = 0.22;
/** A longer sentence says more than its readings. */
const MAX_READING_WORDS = 9;
const PURPOSE_BONUS = 0.1;
const REPEAT_PENALTY = 0.08;
const ON_THE_SUBJECT = 0.2;
/** A paper that was written for the purpose has its best sentence quoted on a weaker likeness. */
const BEST_OF_A_PAPER = 0.36;
const MIN_HARM = 0.3;
const MIN_IDLE = 0.4;
const SAME_WORDS = 0.8;
const MAX_WEIGHED = 350;
/** A certificate or a receipt up to this long is quoted whole, as it was written for the purpose. */
const SHORT_PAPER_CHARACTERS = 800;

/** True of most stays, and no part of why a claim is payable. */
const IDLE = [
  'The recovery was uneventful and the patient tolerated the procedure well.',
  'He improved, became afebrile and was discharged in stable condition.',
  'Conscious and oriented, chest clear, S1 S2 normal, abdomen soft.',
  'She was mobilised with a walker, a soft diet was started and the dressing was changed.',
  'Informed consent was taken, the relatives were counselled, and the parts were painted and draped.',
  'No known drug allergies.',
  'The risks and the diagnosis were explained to the family.',
  'Claim form to be filled, and the family says they will pay.',
  'Return to emergency if there is fever, bleeding or vomiting.',
  'Family history: his father and mother had it too.',
  'Review in OPD after a week with reports.',
  'Results relate only to the sample tested and should be interpreted with clinical findings.',
  'This is to certify that the patient was admitted under my care.',
];
const AFTER_THE_STAY = phrases(
  '^advice\\W*$|advi[cs]e* (?:on|at)|discharge (?:advice|medic*|instruction*)|(?:on|at) discharge|follow.?up|urgent care|when to|diet|disclaimer',
);
const REFERS_BACK = phrases('^(?:it|this(?! is to)|these|that|they|such|hence|therefore|both|the same)');
const WRITTEN_FOR_IT: DocumentKind[] = ['doctor_certificate', 'emergency_certificate', 'intimation_proof', 'mlc_fir'];
const OF_THE_WARD = phrases('sheets?|charts?|notes?|summary|statement|estimate');
const PRICED: DocumentKind[] = ['final_bill', 'itemised_bill', 'pharmacy_bill'];
/** Statements whose opposite helps the payer. */
const HARMFUL_WHEN_DENIED: FactTopic[] = [
  ...(['admission_needed', 'unrelated', 'sober', 'reconstructive', 'conservative_failed'] as const),
  ...(['continuous_cover', 'iv_fluids_given', 'consumables_clause', 'waiting_waived'] as const),
];

export const best = (scores: number[]): number => Math.max(0, ...scores);

export const factsIn = ({ enclosure, page, quote }: Passage) =>
  enclosure.facts.filter((fact) => fact.page === page && holdsWords(quote, fact.quote));

export const concedes = (passage: Passage): boolean =>
  factsIn(passage).some(({ topic, value }) => value === false && HARMFUL_WHEN_DENIED.includes(topic));

/** A paper of no known kind, such as a courier's receipt, was enclosed for some purpose too. */
export const isWrittenForIt = ({ paper: { kinds, name } }: Passage): boolean =>
  kinds.length > 0 ? kinds.every((kind) => WRITTEN_FOR_IT.includes(kind)) : !OF_THE_WARD.test(name.toLowerCase());

export const isPriced = ({ paper: { kinds } }: Passage): boolean =>
  kinds.length > 0 && kinds.every((kind) => PRICED.includes(kind));

async function weigh(search: Search, passage: Passage, wanted: Wanted): Promise<Weighed> {
  const asked = await search.likeness(passage, wanted.asked, 'question');
  const helps = await search.likeness(passage, wanted.helps, 'example');
  const harm = best(await search.likeness(passage, wanted.hurts, 'example'));
  const idle = best(await search.likeness(passage, IDLE, 'example'));
  const facts = factsIn(passage);
  const isTyped = facts.some(({ topic, value }) => value !== false && wanted.topics.includes(topic));
  const readings = wanted.wantsSeverity && readingsIn(facts, passage.enclosure.facts);
  const bonus =
    (readings === 'worst' ? WORST_BONUS : isTyped ? TYPED_BONUS : 0) + (isWrittenForIt(passage) ? PURPOSE_BONUS : 0);
  const isReassuring =
    readings === 'normal' && !isTyped && !isWrittenForIt(passage) && wordsOf(passage.quote).size < MAX_READING_WORDS;
  const [about, help] = [best(asked), best(helps)];
  const isHarmful =
    wanted.hurts.length > 0 && (concedes(passage) || isReassuring || (harm > MIN_HARM && harm > help + bonus));
  const isIdle = idle > MIN_IDLE && idle > Math.max(about, help) + (isTyped || readings ? bonus : 0);
  const merit = wanted.isNarrow
    ? about + (about > ON_THE_SUBJECT ? help / 2 : 0)
    : Math.max(about * 0.8, help) + Math.min(about, help) / 3;
  const probes = wanted.isNarrow ? asked : [...asked, ...helps];
  return { passage, score: isHarmful || isIdle ? 0 : merit + bonus, facet: probes.indexOf(best(probes)) };
}

/** How well each sentence of the patient's records answers a point. */
export async function weighRecords(search: Search, among: Passage[], wanted: Wanted): Promise<Weighed[]> {
  const isAskedFor = (heading: string) =>
    wanted.asked.some((words) => sharedCount(wordsOf(heading), wordsOf(words)) > 1);
  const records = among.filter(
    (passage) =>
      passage.sort === 'record' &&
      (!AFTER_THE_STAY.test(passage.under.toLowerCase()) || isAskedFor(passage.under)) &&
      (wanted.wantsBill || !isPriced(passage)),
  );
  const weighed: Weighed[] = [];
  for (const passage of search.shortlist(records, [...wanted.asked, ...wanted.helps], MAX_WEIGHED)) {
    const one = await weigh(search, passage, wanted);
    if (one.score === 0 || !givesOrder(passage.quote)) weighed.push(one);
  }
  return weighed;
}

const repeats = (one: Passage, other: Passage) =>
  sharedCount(wordsOf(one.quote), wordsOf(other.quote)) >= wordsOf(one.quote).size * SAME_WORDS;

/** The sentence that "it" or "hence" refers to, and the rest of a short paper that was written for the purpose. */
function contextOf(passage: Passage, usable: Passage[], whole: boolean): Passage[] {
  const own = usable.filter(({ paper }) => paper === passage.paper);
  const isShort = own.map(({ quote }) => quote).join('').length <= SHORT_PAPER_CHARACTERS;
  if (whole && isShort && isWrittenForIt(passage)) return own;
  const isBefore = ({ place, block }: Passage) => place === passage.place - 1 && block === passage.block;
  return REFERS_BACK.test(plainOf(passage.quote)) ? own.filter(isBefore) : [];
}

/** The best that fit, each on something new. */
export function choose(weighed: Weighed[], characters: number, { whole }: { whole: boolean }): Passage[] {
  const floor = Math.max(RELEVANT, Math.min(MAX_FLOOR, best(weighed.map(({ score }) => score)) * SHARE_OF_BEST));
  const chosen: Weighed[] = [];
  const gainOf = ({ score, facet }: Weighed) =>
    score - REPEAT_PENALTY * chosen.filter((each) => each.facet === facet).length;
  let [left, room] = [weighed.filter(({ score }) => score >= floor), characters];
  while (room > 0) {
    const [next, ...rest] = left.sort((a, b) => gainOf(b) - gainOf(a));
    if (!next || gainOf(next) < floor) break;
    chosen.push(next);
    room -= (next.passage.readOut ?? next.passage.quote).length;
    left = rest.filter(({ passage }) => !repeats(passage, next.passage));
  }
  for (const one of whole ? weighed.toSorted((a, b) => b.score - a.score) : []) {
    const isUncited = chosen.every(({ passage }) => passage.paper !== one.passage.paper);
    if (isUncited && isWrittenForIt(one.passage) && one.score >= BEST_OF_A_PAPER && wordsOf(one.passage.quote).size > 2)
      chosen.push(one);
  }
  const usable = weighed.flatMap(({ passage, score }) => (score > 0 ? passage : []));
  return [...new Set(chosen.flatMap(({ passage }) => [passage, ...contextOf(passage, usable, whole)]))];
}
