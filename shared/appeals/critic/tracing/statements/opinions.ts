import type { Fact, Reading } from '../../../../documents/facts/fact';
import type { Sentence } from '../../../../documents/facts/plain-sentences';
import { findStatements } from '../../../../documents/facts/statements';
import type { StatementTopic, ValueTopic } from '../../../../documents/facts/topics/topics';
import type { Span } from '../../../../text/spans';
import { type DiagnosisGroup, findDiagnosisGroup } from '../../../../vocabulary/diagnoses';
import type { Paper } from '../papers/paper';
import { type Evidence, evidenceOn, placeOf } from './evidence';
import { TURNS } from './findings';
import type { Statement } from './statement';

/** A draft that affirms one of these is contradicted by a packet that only denies it. */
const OPINIONS_AND_TERMS: StatementTopic[] = [
  'admission_needed',
  'unrelated',
  'reconstructive',
  'continuous_cover',
  'same_price_in_every_room',
  'waiting_waived',
];
/** Only these can tell that an opinion is reported, and not just the desk's own. */
const NEEDS_A_SOURCE: string[] = ['admission_needed'] satisfies StatementTopic[];
const SOURCE = /certif|doctor|physician|surgeon|consultant|summary/;

function opposing(
  { topic, value }: Fact,
  text: string,
  enclosures: Paper[],
  diagnosisGroup: DiagnosisGroup | null,
): Evidence | undefined {
  const on = (each: StatementTopic) => evidenceOn(each, enclosures);
  const inPolicy = (each: StatementTopic) => on(each).filter(({ kinds }) => kinds.includes('policy_copy'));
  if (topic === 'co_pay_percent' && value === 0) return inPolicy(topic).find((term) => term.value !== 0);
  if (topic === 'no_sub_limit' && inPolicy(topic).length === 0) {
    const illness = findDiagnosisGroup(text) ?? diagnosisGroup;
    return inPolicy('sub_limit').find(({ quote }) => illness && findDiagnosisGroup(quote) === illness);
  }
  const opinion = OPINIONS_AND_TERMS.find((each) => each === topic);
  if (!opinion || value !== true || (NEEDS_A_SOURCE.includes(opinion) && !SOURCE.test(text))) return undefined;
  return on(opinion).every((fact) => fact.value === false) ? on(opinion)[0] : undefined;
}

/** What a letter says of the claim in a word, which no value or finding of the papers would answer. */
const OF_THE_CLAIM: string[] = [
  'emergency',
  'warning_signs',
  'iv_fluids',
  'room_class',
  'room_rent_capped',
  'consumables_cover',
  'illness_declared',
] satisfies ValueTopic[];
const TERMS: string[] = ['co_pay_percent', 'sub_limit'] satisfies StatementTopic[];

const opposed = ({ start, end }: Span, shown?: Evidence): Statement[] =>
  shown ? [{ about: 'finding', start, end, result: 'contradicted', places: [placeOf(shown)] }] : [];

/** A doctor's opinion or a term of the policy that the draft gives one way, and the packet only the other. */
export function traceOpposed(
  sentences: Sentence[],
  readings: Reading[],
  enclosures: Paper[],
  group: DiagnosisGroup | null,
): Statement[] {
  const canOppose = ({ topic, value }: Fact) =>
    TERMS.includes(topic) || (value === false && OPINIONS_AND_TERMS.some((each) => each === topic));
  const opinions = (enclosures.some(({ facts }) => facts.some(canOppose)) ? sentences : []).flatMap((sentence) => {
    const stated = findStatements([sentence.text]);
    return opposed(sentence, stated.flatMap((each) => opposing(each, sentence.text, enclosures, group) ?? [])[0]);
  });
  const isClaimed = ({ topic, value, span }: Reading) =>
    OF_THE_CLAIM.includes(topic) &&
    value !== false &&
    !sentences.some(({ start, end, text }) => start <= span.start && span.start < end && TURNS.test(text));
  const claims = readings.filter(isClaimed).flatMap(({ topic, span }) => {
    const evidence = evidenceOn(topic, enclosures);
    const isAgreed = readings.some(
      (each) => each.topic === topic && evidence.some(({ value }) => value === each.value),
    );
    return isAgreed ? [] : opposed(span, evidence[0]);
  });
  return [...opinions, ...claims];
}
