import { dayOf, formatDay, timeOf } from '../../text/dates';
import { isInsurer, nameOfPayer, PAYERS } from '../../vocabulary/payers';
import { TPAS } from '../../vocabulary/tpas';
import type { Claim } from '../claim';
import { numbersIn } from '../claim-key';
import { CLOCKS, type ClockId, UNIT_MS } from './clocks';
import { describeWait } from './describe-deadline';
import type { WorkItem } from './work-item';

const CIRCULAR = "IRDAI's Master Circular on Health Insurance Business of 29 May 2024";

/** No rule sets a limit for an enhancement, so its mail cites none. */
const REQUESTS: Partial<Record<ClockId, { waits: string; rule?: string }>> = {
  preauth: {
    waits: 'The patient is waiting for treatment.',
    rule: `${CIRCULAR} requires a decision on a cashless request within one hour of its receipt.`,
  },
  enhancement: { waits: 'The patient is in hospital, and treatment continues.' },
  final_authorisation: {
    waits: 'The patient is waiting to go home.',
    rule: `${CIRCULAR} requires the final authorisation within three hours of the request. Any further hospital charge from a longer delay is to be borne by the insurer.`,
  },
};

interface Sender {
  name: string;
  hospital: string;
}

/** The mail that chases a request on which a patient waits. `null` when the payer has no such request. */
export function escalationOf(claim: Claim, deadline: NonNullable<WorkItem['deadline']>, from: Sender, now: number) {
  const request = REQUESTS[deadline.clock];
  if (!request || !claim.payer) return null;
  const { name, usual } = CLOCKS[deadline.clock];
  const since = new Date(deadline.startedAt);
  const waited = Math.max(0, now - since.getTime());
  const isOver = request.rule && isInsurer(claim.payer) && waited > usual * UNIT_MS.hours;
  const particulars = {
    Patient: claim.patientName,
    'Claim number': numbersIn(claim).join(', '),
    'Policy number': claim.policyNumber,
    'IP number': claim.ipNumber,
    Insurer: nameOfPayer(claim.payer),
    Admitted: claim.admittedOn && formatDay(claim.admittedOn),
  };
  const paragraphs = [
    `To the cashless team, ${claim.tpa ? TPAS[claim.tpa].name : nameOfPayer(claim.payer)}`,
    `Our ${name.toLowerCase()} request has awaited your decision since ${timeOf(since)} on ${formatDay(dayOf(since))}, which is ${describeWait(waited)}. ${request.waits}`,
    Object.entries(particulars)
      .flatMap(([label, value]) => (value ? `${label}: ${value}` : []))
      .join('\n'),
    isInsurer(claim.payer) && request.rule,
    'Please send your decision now, or tell us at once what more you need.',
    `${from.name}\nInsurance desk, ${from.hospital}`,
  ];
  return {
    /** Where the desk has said that this payer's escalations go. */
    to: PAYERS[claim.payer]?.escalation ?? '',
    subject: `${isOver ? 'Overdue' : 'Urgent'}: ${name.toLowerCase()} for ${claim.claimNumber ?? claim.ipNumber ?? claim.patientName}`,
    body: paragraphs.filter(Boolean).join('\n\n'),
  };
}
