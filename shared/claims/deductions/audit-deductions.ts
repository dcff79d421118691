import { formatRupees, type Paise } from '../../text/rupees';
import { idsOf } from '../../vocabulary/catalogue';
import type { ClaimType } from '../../vocabulary/claim-terms';
import type { BillLine } from './bill-line';
import { type Head, headOf } from './heads';
import { type Issue, type Judgement, judgeLine, SHARES, type Share, toWholeRupee } from './judge-line';
import { DEFAULT_TERMS, type PolicyTerms, roomRatio } from './policy-terms';

export interface AuditedLine {
  item: string;
  head: Head;
  billedPaise: Paise | null;
  deductedPaise: Paise;
  /** They add up to `deductedPaise`. */
  shares: Record<Share, Paise>;
  issue: Issue;
  why: string;
}

export interface DeductionAudit {
  /** The lines as they were given, for a clerk to correct. */
  given: BillLine[];
  /** One for each that was given, then any that the totals imply. */
  lines: AuditedLine[];
  totals: Record<Share, Paise>;
  /** What the payer should have paid, before tax; `null` when what it did pay is not known. */
  payablePaise: Paise | null;
  /** Eligible rent over actual rent. */
  ratio: number | null;
  /** The terms that were applied, defaults included. */
  terms: PolicyTerms;
  /** "Do not appeal" and why; `null` when something is, or may be, contestable. */
  advice: string | null;
  /** Why the figures cannot be relied on yet: the lines do not add up, or a cut could not be checked. */
  warning: string | null;
}

export interface Settlement {
  lines: BillLine[];
  terms?: Partial<PolicyTerms>;
  claimType: ClaimType | null;
  /** With both totals, the part of the short payment that no line explains is audited too. */
  claimedPaise?: Paise | null;
  approvedPaise?: Paise | null;
}

/** Payers round each line their own way; a difference this small is not worth a letter. */
const ROUNDING_PAISE = 100;
const NO_SHARES: Record<Share, Paise> = { contestable: 0, patient: 0, hospital: 0, tax_or_co_pay: 0, unclear: 0 };

const sum = (amounts: Paise[]) => amounts.reduce((total, amount) => total + amount, 0);

function split(line: BillLine & { head: Head }, judgement: Judgement, coPayPercent: number): AuditedLine {
  const { item, head, billedPaise } = line;
  const { duePaise, bearer, issue, why } = judgement;
  // A bill line with no figure from the payer is taken as cut by what is due; the totals then show any excess.
  const assumed = Number.isFinite(duePaise)
    ? duePaise
    : issue === 'scaled' || issue === 'sub_limit'
      ? 0
      : (billedPaise ?? 0);
  const deductedPaise = line.deductedPaise ?? assumed;
  const excess = deductedPaise - duePaise > ROUNDING_PAISE ? deductedPaise - duePaise : 0;
  // Co-pay comes last, so the patient still bears that part of whatever is won back.
  const coPay = toWholeRupee((excess * coPayPercent) / 100);
  const shares = { ...NO_SHARES, contestable: excess - coPay, tax_or_co_pay: coPay };
  shares[bearer] += deductedPaise - excess;
  return { item, head, billedPaise, deductedPaise, shares, issue, why };
}

/** The co-pay that goes with a payment of `approvedPaise`. */
const coPayOn = (approvedPaise: Paise, percent: number) =>
  percent < 100 ? toWholeRupee((approvedPaise * percent) / (100 - percent)) : 0;

function judgeCoPay(deductedPaise: Paise, percent: number | null, approvedPaise: Paise | null): Judgement {
  const judgement = { issue: 'withheld', bearer: 'tax_or_co_pay' } as const;
  if (percent === 0) return { ...judgement, duePaise: 0, why: 'The policy has no co-pay.' };
  if (percent === null || approvedPaise === null)
    return { ...judgement, duePaise: deductedPaise, why: "The patient's co-pay." };
  const duePaise = toWholeRupee(((approvedPaise + deductedPaise) * percent) / 100);
  return {
    ...judgement,
    duePaise,
    why: `Co-pay of ${percent}% of the admissible amount is ${formatRupees(duePaise)}.`,
  };
}

const UNCHECKED =
  'A cut is taken as right only because a limit of the policy, or the sum billed, is not known. Give it to check.';

const isUnchecked = (lines: AuditedLine[], terms: PolicyTerms) =>
  lines.some(
    ({ issue, billedPaise, shares }) =>
      shares.patient > 0 &&
      (issue === 'scaled' || issue === 'sub_limit') &&
      (billedPaise === null || (issue === 'scaled' ? roomRatio(terms) : terms.subLimitPaise) === null),
  );

function adviceOn(totals: Record<Share, Paise>): string | null {
  if (totals.contestable > 0 || totals.unclear > 0) return null;
  const parts = [
    totals.patient > 0 && `${formatRupees(totals.patient)} is outside the policy's cover and falls on the patient`,
    totals.hospital > 0 &&
      `${formatRupees(totals.hospital)} is the hospital's own loss, which it may not bill to the patient`,
    totals.tax_or_co_pay > 0 && `${formatRupees(totals.tax_or_co_pay)} is only tax, co-pay or deductible`,
  ].filter(Boolean);
  return `Do not appeal: ${parts.join('; ') || 'nothing was deducted'}.`;
}

/** Sorts a short payment, line by line, into what is contestable and who bears the rest. */
export function auditDeductions({
  claimType,
  claimedPaise = null,
  approvedPaise = null,
  ...given
}: Settlement): DeductionAudit {
  const terms = { ...DEFAULT_TERMS, ...given.terms };
  const headed = given.lines.map((line) => ({ ...line, head: line.head ?? headOfLine(line) }));
  const coPayLine = headed.find(({ head }) => head === 'co_pay');
  const statedPercent = Number(`${coPayLine?.item} ${coPayLine?.wording}`.match(/(\d{1,2}(?:\.\d+)?) ?%/)?.[1] ?? 0);
  const percent = terms.coPayPercent ?? statedPercent;

  const lines = headed.map((line) =>
    line.head === 'co_pay'
      ? split(line, judgeCoPay(line.deductedPaise ?? 0, terms.coPayPercent, approvedPaise), 0)
      : split(line, judgeLine(line, terms, claimType), percent),
  );

  let warning = isUnchecked(lines, terms) ? UNCHECKED : null;
  if (claimedPaise !== null && approvedPaise !== null) {
    const rest = () =>
      claimedPaise - approvedPaise - sum(lines.map((line) => (line.head === 'tax' ? 0 : line.deductedPaise)));
    const add = (item: string, head: Head, deductedPaise: Paise, judgement: Judgement, coPay: number) => {
      const line = { item, head, billedPaise: null, deductedPaise, reason: null, wording: null };
      if (deductedPaise > ROUNDING_PAISE) lines.push(split(line, judgement, coPay));
    };
    if (rest() < -ROUNDING_PAISE * lines.length) {
      warning = `These lines cut ${formatRupees(-rest())} more than the payer held back. Check the lines and the terms.`;
    }
    const coPay = coPayLine ? 0 : Math.min(rest(), coPayOn(approvedPaise, percent));
    add('Co-pay', 'co_pay', coPay, judgeCoPay(coPay, null, null), 0);
    const why = 'No line of the settlement, and no term of the policy, accounts for this.';
    add(
      'Rest of the short payment',
      'other',
      rest(),
      { issue: 'unexplained', duePaise: 0, bearer: 'patient', why },
      percent,
    );
  }

  const totals = { ...NO_SHARES };
  for (const share of idsOf(SHARES)) totals[share] = sum(lines.map(({ shares }) => shares[share]));
  const payablePaise = approvedPaise === null ? null : approvedPaise + totals.contestable;
  return {
    given: given.lines,
    lines,
    totals,
    payablePaise,
    ratio: roomRatio(terms),
    terms,
    advice: adviceOn(totals),
    warning,
  };
}

/** Settlements often name the cut in the remarks and leave the item as "Others". */
function headOfLine({ item, wording }: BillLine): Head {
  const inRemarks = headOf(wording ?? '');
  const head = headOf(item);
  return head === 'other' && ['tax', 'co_pay', 'deductible', 'discount'].includes(inRemarks) ? inRemarks : head;
}
