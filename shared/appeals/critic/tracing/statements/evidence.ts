import type { Fact, FactTopic } from '../../../../documents/facts/fact';
import { factsOn } from '../../../../documents/facts/fact';
import type { DocumentKind } from '../../../../vocabulary/document-kinds';
import type { Paper, Place } from '../papers/paper';

export type Evidence<Topic extends FactTopic = FactTopic> = Fact<Topic> & { kinds: DocumentKind[]; paper: number };

export const placeOf = ({ paper, page, at, quote }: Evidence): Place => ({ paper, page, at, quote });

/** The paper that holds the whole story of a topic. Others give a part: the count at discharge, one course of tablets. */
const KEPT_IN: Partial<Record<FactTopic, DocumentKind>> = {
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
export function evidenceOn<Topic extends FactTopic>(topic: Topic, enclosures: Paper[]): Evidence<Topic>[] {
  const evidence = enclosures
    .map(({ kinds, facts }, paper) => ({ kinds, facts, paper }))
    .filter(({ kinds }) => kinds.length === 0 || !kinds.every((kind) => NOT_EVIDENCE.includes(kind)))
    .filter(
      ({ kinds }) =>
        topic !== 'conservative_trial_days' || !kinds.every((kind) => OF_MONEY.includes(kind)) || kinds.length === 0,
    )
    .flatMap(({ kinds, facts, paper }) => factsOn(facts, topic).map((fact) => ({ ...fact, kinds, paper })));
  const keptIn = KEPT_IN[topic];
  const isKeeper = ({ kinds }: { kinds: DocumentKind[] }) => keptIn !== undefined && kinds.includes(keptIn);
  return enclosures.some(isKeeper) && !evidence.some(isKeeper) ? [] : evidence;
}
