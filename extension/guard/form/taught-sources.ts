import type { PointerTarget } from '@shared/reading/profile';
import type { Detail } from '../page/detail-captions';
import { FIELDS, textOf } from '../page/page-text';
import type { Source } from './detail-sources';

const TAUGHT_DETAILS: Partial<Record<PointerTarget, Detail>> = {
  claimNumber: 'claimNumber',
  payer: 'payer',
  tpa: 'tpa',
  diagnosisGroup: 'diagnosis',
  claimType: 'claimType',
  claimedPaise: 'amount',
  admittedOn: 'admitted',
  dischargedOn: 'discharged',
  patientName: 'patientName',
  policyNumber: 'policyNumber',
};

/** What a clerk pointed at takes the place of what the captions suggest. */
export function withTaught(
  guessed: Source[],
  pointedAt: Map<PointerTarget, { element: Element; label: string }>,
): Source[] {
  const taught = [...pointedAt].flatMap(([target, { element, label }]): Source[] => {
    const detail = TAUGHT_DETAILS[target];
    const from = element.matches(FIELDS) ? element : textOf(element).replace(`${label}:`, '').trim();
    return detail && from ? [{ detail, from }] : [];
  });
  return [...taught, ...guessed.filter(({ detail }) => !taught.some((source) => source.detail === detail))];
}
