import type { Claim } from '../../claims/claim';
import { paiseAtStake } from '../../claims/contested';
import { auditDeductions, type DeductionAudit } from '../../claims/deductions/audit-deductions';
import type { Bill } from '../../claims/deductions/bill-line';
import { HEADS, type Head } from '../../claims/deductions/heads';
import { DEFAULT_TERMS, type PolicyTerms } from '../../claims/deductions/policy-terms';
import type { Enclosure } from '../../documents/enclosure';
import { PASSAGE } from '../../documents/facts/fact';
import { hasNegation } from '../../text/negation';
import { firstSumIn } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { findDiagnosisGroup } from '../../vocabulary/diagnoses';
import type { Reason } from '../../vocabulary/reasons';
import { AppealFile, type Found } from './appeal-file';
import { BILLS, settlementLines } from './settlement-lines';

const POLICY = ['policy_copy' as const];

/** Without the policy, the limit that the payer itself quotes will do. */
const PAYERS_ROOM_LIMIT = /(?:eligib\w+|entitle\w+|limit)\D{0,25}(\d[\d,]+)/i;
/** And without the bill, so will the rent that it quotes beside that limit. */
const PAYERS_ROOM_RATE =
  /(?<!(?:eligib|entitle)\w+ )\b(?:room rent|actual(?: room)?(?: rent)?)(?: (?:of|is|was|billed|charged|at))*\W{1,4}(?:rs\.? ?|inr ?)?(\d[\d,]+)(?:\/-)? ?(?:a|per|\/) ?day/i;

const payersWords = ({ denial, claim }: AppealFile) =>
  [denial, ...claim.deductions.flatMap(({ reason, wording }) => (reason === 'room_rent_cap' && wording) || [])].join(
    '. ',
  );

const numberIn = (found: Found | undefined) => (found ? Number(found.value) : null);

export const isAboutThisTreatment = ({ claim }: AppealFile, { quote }: Found): boolean =>
  claim.diagnosisGroup !== null &&
  claim.diagnosisGroup !== 'other' &&
  findDiagnosisGroup(quote) === claim.diagnosisGroup;

export const roomRateOf = (file: AppealFile): Found | undefined => file.first('room_rate', BILLS);

const BAND =
  /(?<cap>[^;]+?)\b(?:for|if|where|with) (?:a |the )?sum insured (?:is |of )?(?<side>up ?to|above|over)(?<edge>[^;]+)/gi;

/** The cap for this treatment. Where it goes by the sum insured, that of this policy's band, or none. */
export function subLimitOf(file: AppealFile): Found | undefined {
  const found = file.all('sub_limit', POLICY).find((each) => isAboutThisTreatment(file, each));
  const bands = [...(found?.quote.matchAll(BAND) ?? [])].map(({ groups = {} }) => groups);
  if (!found || bands.length === 0) return found;
  const insured = numberIn(file.first('sum_insured', POLICY)) ?? Number.NaN;
  const band = bands.find(({ side = '', edge = '' }) =>
    /up/i.test(side) ? insured <= Number(firstSumIn(edge)) : insured > Number(firstSumIn(edge)),
  );
  const value = firstSumIn(band?.cap ?? '');
  return value ? { ...found, value } : undefined;
}

function roomLimit(file: AppealFile): PolicyTerms['roomLimitPaise'] {
  if (file.first('no_room_limit', POLICY)) return 'none';
  const percent = numberIn(file.first('room_limit_percent', POLICY));
  const sumInsured = numberIn(file.first('sum_insured', POLICY));
  const limits = [
    percent && sumInsured && (sumInsured * percent) / 100,
    numberIn(file.first('room_limit', POLICY)),
  ].flatMap((limit) => limit || []);
  return limits.length > 0 ? Math.min(...limits) : firstSumIn(PAYERS_ROOM_LIMIT.exec(payersWords(file))?.[1] ?? '');
}

/** A rent that equals the limit is the limit, quoted in other words. */
function payersRoomRate(file: AppealFile): Paise | null {
  const rate = firstSumIn(PAYERS_ROOM_RATE.exec(payersWords(file))?.[1] ?? '');
  return rate === roomLimit(file) ? null : rate;
}

const SCALES = /proportion|pro[- ]?rata|associated medical/i;
const LEAVES_OUT = /\b(?:except|excluding|other than)\b/i;

/** The usual heads, less any that a policy which says "only" leaves out. */
function scaledHeads(file: AppealFile): Head[] {
  const clause = file
    .all(PASSAGE, POLICY)
    .flatMap(({ quote }) => quote.split(/; |\. /))
    .find(
      (words) =>
        SCALES.test(words) && /\b(?:only|alone)\b/i.test(words) && !hasNegation(words) && !LEAVES_OUT.test(words),
    );
  const named = DEFAULT_TERMS.scaledHeads.filter((head) => HEADS[head].words.test(clause ?? ''));
  return named.length > 1 ? [...new Set<Head>(['room', 'nursing', ...named])] : DEFAULT_TERMS.scaledHeads;
}

/** The terms that the enclosed policy, bill and tariff state. The clerk may correct them before the audit. */
export function termsOf(file: AppealFile): Partial<PolicyTerms> {
  const ambulance = numberIn(file.first('ambulance_cover', POLICY));
  return {
    roomLimitPaise: roomLimit(file),
    roomRatePaise: numberIn(roomRateOf(file)) ?? payersRoomRate(file),
    scaledHeads: scaledHeads(file),
    pricesVaryByRoom: file
      .undisputed('same_price_in_every_room')
      .every(({ enclosure }) => enclosure.kinds.includes('policy_copy')),
    coPayPercent: numberIn(file.first('co_pay_percent', POLICY)),
    subLimitPaise: numberIn(subLimitOf(file)) ?? (file.first('no_sub_limit', POLICY) ? 'none' : null),
    coversConsumables: file.undisputed('consumables_clause', POLICY).length > 0,
    payableItems: ambulance ? [{ item: 'ambulance', upToPaise: ambulance }] : [],
    billedAtAgreedTariff: file.first('billed_at_tariff') !== undefined,
  };
}

/** The audit of a short payment from whatever lines the case has, the clerk's first; `null` when it has none. */
export function auditOf(file: AppealFile, reason: Reason, bill?: Bill): DeductionAudit | null {
  const { claimType, claimedPaise, approvedPaise } = file.claim;
  const lines = bill?.lines ?? settlementLines(file, reason);
  const terms = { ...termsOf(file), ...bill?.terms };
  return lines.length > 0 ? auditDeductions({ lines, terms, claimType, claimedPaise, approvedPaise }) : null;
}

export interface BilledCase {
  claim: Claim;
  enclosures: Enclosure[];
  bill: Bill;
}

export const termsOfCase = ({ claim, enclosures }: BilledCase): PolicyTerms => ({
  ...DEFAULT_TERMS,
  ...termsOf(new AppealFile(claim, enclosures)),
});

export const auditOfCase = ({ claim, enclosures, bill }: BilledCase, reason: Reason): DeductionAudit | null =>
  auditOf(new AppealFile(claim, enclosures), reason, bill);

/** What an appeal asks for: all that is at stake, less the cuts of a short payment that are right. */
export function contestedIn(billed: BilledCase, reason: Reason): Paise | null {
  const totals = billed.claim.status === 'partly_paid' ? auditOfCase(billed, reason)?.totals : null;
  return totals?.contestable ? totals.contestable + totals.unclear : paiseAtStake(billed.claim);
}
