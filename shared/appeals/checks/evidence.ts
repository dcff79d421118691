import type { Fact } from '../../documents/enclosure';
import type { StatementTopic } from '../../documents/facts/statements';
import type { Topic } from '../../documents/facts/topics';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Brief } from '../review';

export interface Evidence extends Fact {
  kinds: DocumentKind[];
}

/** The paper that holds the whole story of a topic. Others give a part: the count at discharge, one course of tablets. */
const KEPT_IN: Partial<Record<Topic | StatementTopic, DocumentKind>> = {
  platelet_count: 'platelet_report',
  conservative_trial_days: 'physiotherapy_record',
  oxygen_saturation: 'vitals_chart',
  room_class: 'final_bill',
  pulse: 'vitals_chart',
  therapy_sessions: 'physiotherapy_record',
  temperature: 'vitals_chart',
  systolic_pressure: 'vitals_chart',
  iv_fluid_days: 'iv_fluid_chart',
  iv_fluids: 'iv_fluid_chart',
};

/** Papers in which a sum or a date may be an estimate, or the payer's own version. */
const NOT_EVIDENCE: DocumentKind[] = ['denial_letter', 'preauth_form'];

/** The sittings on a bill may be dialysis or chemotherapy, and are no record of a trial of treatment. */
const OF_MONEY: DocumentKind[] = ['final_bill', 'itemised_bill', 'payment_receipt'];

/** What the packet says on a topic; nothing, if the paper that would settle it is there but does not tell. */
export function evidenceOn(topic: Topic | StatementTopic, enclosures: Brief['enclosures']): Evidence[] {
  const evidence = enclosures
    .filter(({ kinds }) => kinds.length === 0 || !kinds.every((kind) => NOT_EVIDENCE.includes(kind)))
    .filter(
      ({ kinds }) =>
        topic !== 'conservative_trial_days' || !kinds.every((kind) => OF_MONEY.includes(kind)) || kinds.length === 0,
    )
    .flatMap(({ kinds, facts }) => facts.filter((fact) => fact.topic === topic).map((fact) => ({ ...fact, kinds })));
  const keptIn = KEPT_IN[topic];
  const isKeeper = ({ kinds }: Pick<Evidence, 'kinds'>) => keptIn !== undefined && kinds.includes(keptIn);
  return enclosures.some(isKeeper) && !evidence.some(isKeeper) ? [] : evidence;
}
