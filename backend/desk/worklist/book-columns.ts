import { duesOf } from '@shared/claims/book/dues';
import { claimKey, claimKeysOf } from '@shared/claims/claim-key';
import type { CaseEvent } from '@shared/claims/life/case-event';
import { type Day, MS_PER_DAY } from '@shared/text/dates';
import { toJson } from '../../platform/database/tables/json';
import type { BookColumns } from '../../platform/database/tables/worklist';
import type { Case } from '../cases/find-case';

export const dayNumber = (day: Day): number => Date.parse(day) / MS_PER_DAY;

/** `null` for an event that bears no date of its own. */
export const ownDayOf = (event: CaseEvent): Day | null =>
  event.type === 'message' ? event.claim.decidedOn : 'on' in event ? event.on : null;

const isFile = (event: CaseEvent) => event.type === 'sent' && event.what === 'claim';

export function bookColumns({ life, claim, events }: Case): BookColumns {
  const { owedPaise, shortPaise, disputedPaise, isUnsent, agedFrom } = duesOf(life);
  const dockets = life.timeline.flatMap((event) => (event.type === 'sent' && event.docket) || []);
  const references = [...dockets, ...life.payments.flatMap(({ utr }) => utr ?? [])];
  return {
    tpa: claim.tpa,
    stage: claim.stage,
    admitted_on: claim.admittedOn,
    discharged_on: claim.dischargedOn,
    filed_on: life.timeline.findLast(isFile)?.day ?? null,
    docket: dockets.at(-1) ?? null,
    billed_paise: claim.claimedPaise,
    approved_paise: claim.approvedPaise,
    tax_paise: claim.taxWithheldPaise,
    received_paise: claim.receivedPaise,
    owed_paise: owedPaise,
    short_paise: shortPaise,
    disputed_paise: disputedPaise,
    unsent: +isUnsent,
    aged_day: agedFrom === null ? null : dayNumber(agedFrom),
    numbers: [...claimKeysOf(claim), ...references.map(claimKey)].join(' '),
    payments: claim.taxWithheldPaise ? toJson(life.payments) : null,
    last_on:
      events
        .flatMap((event) => ownDayOf(event) ?? [])
        .sort()
        .at(-1) ?? null,
  };
}
