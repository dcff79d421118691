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
  stage: 'claimType',
  claimedPaise: 'amount',
  admittedOn: 'admitted',
  dischargedOn: 'discharged',
  patientName: 'patientName',
  policyNumber: 'policyNumber',
  ipNumber: 'ipNumber',
};

const TICKS = '[type=radio], [type=checkbox]';
const DRAWN_CHOICE = '[role=option], [role=radio], [role=tab], option';

/** Where a value is read. The words of one choice are there whichever is chosen, so its whole group is read instead. */
function readAt(element: Element, label: string): Source['from'][] {
  const beside = element.previousElementSibling?.matches(TICKS) ? element.previousElementSibling : null;
  const field = element.closest('label')?.control ?? element.querySelector(TICKS) ?? beside ?? element;
  if (field instanceof HTMLInputElement && field.matches(TICKS)) {
    const ticks = (field.form ?? (field.getRootNode() as ParentNode)).querySelectorAll<HTMLInputElement>(TICKS);
    return [...ticks].filter(({ name }) => name === field.name);
  }
  if (field.matches(FIELDS)) return [field];
  return element.closest(DRAWN_CHOICE) ? [] : [textOf(element).replace(`${label}:`, '').trim()].filter(Boolean);
}

/** What a clerk pointed at takes the place of what the captions suggest. */
export function withTaught(
  guessed: Source[],
  pointedAt: Map<PointerTarget, { element: Element; label: string }>,
): Source[] {
  const taught = [...pointedAt].flatMap(([target, { element, label }]): Source[] => {
    const detail = TAUGHT_DETAILS[target];
    return detail ? readAt(element, label).map((from) => ({ detail, from })) : [];
  });
  // A form's stage and its type of claim are one detail in two fields, and teaching one must not hide the other.
  const replaced = taught.flatMap(({ detail }) => (detail === 'claimType' && !pointedAt.has(detail) ? [] : detail));
  return [...taught, ...guessed.filter(({ detail }) => !replaced.includes(detail))];
}
