import { duesOf, writtenOffIn } from '@shared/claims/book/dues';
import { claimKey, claimKeysOf } from '@shared/claims/claim-key';
import { type CaseEvent, eventsOf } from '@shared/claims/life/case-event';
import { type Day, dayNumber, dayOf } from '@shared/text/dates';
import { toJson } from '../../platform/database/tables/json';
import type { BookColumns } from '../../platform/database/tables/worklist';
import type { Case } from '../cases/find-case';

/** Each event's day, as corrected. An undated page tells of the day it was seen, but an undated letter or register of none. */
export const datedEvents = ({ life, events }: Case): { id: string; day: Day }[] => [
  ...life.timeline.filter(
    (event) => event.type !== 'message' || event.claim.decidedOn || (event.at && event.from !== 'register'),
  ),
  ...eventsOf(events, 'write_off').map(({ id, on }) => ({ id, day: on })),
];

const isFile = (event: CaseEvent) => event.type === 'sent' && event.what === 'claim';

export function bookColumns(found: Case, isClosed: boolean): BookColumns {
  const { life, claim } = found;
  const { owedPaise, shortPaise, disputedPaise, refusedPaise, isUnsent, agedFrom } = duesOf(life, isClosed);
  const dockets = life.timeline.flatMap((event) => (event.type === 'sent' && event.docket) || []);
  const references = [...dockets, ...life.payments.flatMap(({ utr }) => utr ?? [])];
  const isRefused = claim.status === 'denied' || claim.status === 'partly_paid';
  // Only a claim with a number has its result put in the history.
  const hasResult =
    claim.claimNumber !== null && (life.rounds.length > 0 || found.outcomes.some((row) => row.case_id !== found.id));
  return {
    tpa: claim.tpa,
    stage: claim.stage,
    status: claim.status,
    diagnosis_group: claim.diagnosisGroup,
    claim_type: claim.claimType,
    decided_on: life.currentMessage?.day ?? null,
    denied_on: isRefused && !hasResult ? (claim.decidedOn ?? dayOf(found.row.opened_at)) : null,
    admitted_on: claim.admittedOn,
    discharged_on: claim.dischargedOn,
    filed_on: life.timeline.findLast(isFile)?.day ?? null,
    docket: dockets.at(-1) ?? null,
    billed_paise: claim.claimedPaise,
    approved_paise: claim.approvedPaise && claim.approvedPaise + shortPaise,
    tax_paise: claim.taxWithheldPaise,
    received_paise: claim.receivedPaise,
    owed_paise: owedPaise,
    short_paise: shortPaise,
    disputed_paise: disputedPaise,
    refused_paise: refusedPaise,
    written_off_paise: writtenOffIn(life),
    unsent: +isUnsent,
    aged_day: agedFrom === null ? null : dayNumber(agedFrom),
    numbers: [...claimKeysOf(claim), ...references.map(claimKey)].join(' '),
    payments: life.payments.length > 0 ? toJson(life.payments) : null,
    last_on:
      datedEvents(found)
        .map(({ day }) => day)
        .sort()
        .at(-1) ?? null,
  };
}
