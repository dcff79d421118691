import type { Fact, FactTopic } from '../../../../documents/facts/fact';
import { factsOn } from '../../../../documents/facts/fact';
import { isOnly } from '../../../../documents/facts/paper-kinds';
import type { DocumentKind } from '../../../../vocabulary/document-kinds';
import type { Paper, Place } from '../papers/paper';
import { NOT_EVIDENCE } from '../papers/paper';

export type Evidence<Topic extends FactTopic = FactTopic> = Fact<Topic> & { kinds: DocumentKind[]; paper: number };

export const placeOf = ({ paper, page, at, quote }: Evidence): Place => ({ paper, page, at, quote });

/** The paper that holds the whole story of a topic. Others give a part: the count at discharge, one course of tablets. */
const KEPT_IN: Partial<Record<FactTopic, DocumentKind>> = {
  platelet_count: 'platelet_report',
  conservative_trial_days: 'physiotherapy_record',

  room_class: 'final_bill',

  therapy_sessions: 'physiotherapy_record',

  iv_fluid_days: 'iv_fluid_chart',
  iv_fluids: 'iv_fluid_chart',
};

/** The sittings on a bill may be dialysis or chemotherapy, and are no record of a trial of treatment. */
const OF_MONEY: DocumentKind[] = ['final_bill', 'itemised_bill', 'payment_receipt'];

/** What the packet says on a topic; nothing, if the paper that would settle it is there but does not tell. */
export function evidenceOn<Topic extends FactTopic>(topic: Topic, enclosures: Paper[]): Evidence<Topic>[] {
  const evidence = enclosures
    .map(({ kinds, facts }, paper) => ({ kinds, facts, paper }))
    .filter(
      ({ kinds }) => !isOnly(kinds, NOT_EVIDENCE) && !(topic === 'conservative_trial_days' && isOnly(kinds, OF_MONEY)),
    )
    .flatMap(({ kinds, facts, paper }) => factsOn(facts, topic).map((fact) => ({ ...fact, kinds, paper })));
  const keptIn = KEPT_IN[topic];
  const isKeeper = ({ kinds }: { kinds: DocumentKind[] }) => keptIn !== undefined && kinds.includes(keptIn);
  return enclosures.some(isKeeper) && !evidence.some(isKeeper) ? [] : evidence;
}
