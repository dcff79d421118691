import type { Fact } from '../../../../documents/facts/fact';
import type { Sentence } from '../../../../documents/facts/plain-sentences';
import { findStatements } from '../../../../documents/facts/statements';
import type { StatementTopic } from '../../../../documents/facts/topics/topics';
import { type DiagnosisGroup, findDiagnosisGroup } from '../../../../vocabulary/diagnoses';
import type { Paper } from '../papers/paper';
import { type Evidence, evidenceOn, placeOf } from './evidence';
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

const TOPICS_OPPOSED: string[] = ['co_pay_percent', 'sub_limit'] satisfies StatementTopic[];

/** A doctor's opinion or a term of the policy that the draft gives one way, and the packet the other. */
export function traceOpposed(sentences: Sentence[], enclosures: Paper[], group: DiagnosisGroup | null): Statement[] {
  const canOppose = ({ topic, value }: Fact) =>
    TOPICS_OPPOSED.includes(topic) || (value === false && OPINIONS_AND_TERMS.some((each) => each === topic));
  if (!enclosures.some(({ facts }) => facts.some(canOppose))) return [];
  return sentences.flatMap(({ text, start, end }) => {
    const [shown] = findStatements([text]).flatMap((stated) => opposing(stated, text, enclosures, group) ?? []);
    return shown ? { about: 'finding', start, end, result: 'contradicted', places: [placeOf(shown)] } : [];
  });
}
