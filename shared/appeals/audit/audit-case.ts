import type { Claim } from '../../claims/claim';
import { paiseAtStake } from '../../claims/contested';
import { auditDeductions, type DeductionAudit } from '../../claims/deductions/audit-deductions';
import type { Bill } from '../../claims/deductions/bill-line';
import type { Setting } from '../../claims/deductions/judge-line';
import type { Enclosure } from '../../documents/enclosure';
import { PASSAGE } from '../../documents/facts/fact';
import { addDays, HOURS_A_DAY } from '../../text/dates';
import { findDurations } from '../../text/durations';
import { AppealFile } from '../letter/appeal-file';
import { agreedRates, unreadOnRoomPricing } from './agreed-rates';
import { clausesOf } from './policy-caps';
import { termsOf } from './policy-terms';
import { settlementLines } from './settlement-lines';

/** The days round the stay for which the policy pays. A table of plans gives several figures for each side. */
function windowOf(file: AppealFile): Setting['window'] {
  const { admittedOn, dischargedOn } = file.claim;
  // An extract of a few lines is not always known for a policy.
  const rows = file.all(PASSAGE).flatMap(({ quote, enclosure }) => (enclosure.kinds.length === 0 ? quote : []));
  const daysOn = (side: string) =>
    [...clausesOf(file), ...rows]
      .filter(
        (clause) =>
          clause
            .replace(/^[^A-Za-z]+/, '')
            .toLowerCase()
            .startsWith(side) && clause.includes('ospitali'),
      )
      .flatMap((clause) => findDurations(clause).map(({ hours }) => hours / HOURS_A_DAY));
  const [before, after] = [daysOn('pre'), daysOn('post')];
  if (!admittedOn || !dischargedOn || before.length === 0 || after.length === 0) return null;
  return {
    from: addDays(admittedOn, -Math.max(...before)),
    to: addDays(dischargedOn, Math.max(...after)),
    isOfThisPlan: new Set(before).size === 1 && new Set(after).size === 1,
  };
}

/** The audit of a short payment from all that the case has: the clerk's word first, then the papers', then the payer's. */
function auditOf(file: AppealFile, bill?: Bill): DeductionAudit {
  const lines = settlementLines(file, bill?.lines ?? []);
  return auditDeductions({
    ...file.claim,
    lines,
    terms: { ...termsOf(file, lines), ...bill?.terms },
    tariff: agreedRates(file),
    window: windowOf(file),
    unreadOnRoomPricing: bill?.terms.pricesVaryByRoom === undefined ? unreadOnRoomPricing(file) : null,
    hasAgreement: Boolean(file.first('agreed_term') ?? file.first('charge', ['tariff_card'])),
    hasPolicy: file.holding('policy_copy')?.state === 'read',
  });
}

export interface BilledCase {
  claim: Claim;
  enclosures: Enclosure[];
  bill: Bill;
}

export const auditOfCase = ({ claim, enclosures, bill }: BilledCase): DeductionAudit =>
  auditOf(new AppealFile(claim, enclosures), bill);

/** What an appeal asks for: all that is at stake, less the cuts of a short payment that are right. */
export function contestOf({ claim, enclosures, bill }: Omit<BilledCase, 'bill'> & { bill?: Bill }) {
  const isCut = claim.status === 'partly_paid' || (bill?.lines && claim.status !== 'denied');
  const audit = isCut ? auditOf(new AppealFile(claim, enclosures), bill) : null;
  return { audit, paise: audit?.askedPaise || paiseAtStake(claim) };
}
