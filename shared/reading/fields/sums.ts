import { hasDigit } from '../../text/phrases';
import type { Paise } from '../../text/rupees';
import { agree, ROUNDING_PAISE } from '../../text/rupees';
import type { Entry } from '../entries/entry';
import { VAGUE_SUM } from '../entries/values';
import { figuresIn, isTaxOn, paymentAmong, tellsOfTax, totalAmong } from './balances';
import { type Found, unsure } from './finding';
import { isOneDigitOff, type StatedSum, statedSums, sumsInWords, withMendings } from './stated-sums';

export interface Sums {
  claimedPaise: Found<Paise>;
  /** Before tax was withheld. */
  approvedPaise: Found<Paise>;
  taxWithheldPaise: Found<Paise>;
  receivedPaise: Found<Paise>;
}

/** One way to read all the sums of a claim. */
type Reckoning = Record<'claimed' | 'approved' | 'tax' | 'net', StatedSum | undefined>;
type Role = keyof Reckoning;
/** A sum that should come out: which figures it uses, whether it does, and what that is worth. */
type Check = { roles: Role[]; holds: boolean; worth: number };

const MAX_CUT_KINDS = 8;
const WORTH = { payment: 3, taxRate: 2, cuts: 0.4, words: 0.4, overBill: 3, derived: 2.5, settled: 3.3, net: 1.5 };

const UNTAXED = /\b(?:no|without (?:any )?(?:deduction of )?) ?(?:tds|tax)\b/i;

/** Every total that the stated cuts can make. A letter may give its deductions, discount and co-pay apart or as one. */
function totalsOfCuts(entries: Entry[]): Paise[] {
  const listed = entries.filter(({ deduction }) => deduction);
  const lines = listed.flatMap(({ deduction }) => deduction?.deductedPaise ?? []);
  const tabled = listed.reduce((sum, { deduction, column }) => sum + ((column && deduction?.deductedPaise) || 0), 0);
  const apart = listed.flatMap(({ deduction, column }) => (column ? [] : (deduction?.deductedPaise ?? [])));
  const stated = [...statedSums(entries, 'deducted'), ...statedSums(entries, 'discount')].map(({ value }) => value);
  const kinds = [...stated, tabled, ...apart].filter(Boolean).slice(0, MAX_CUT_KINDS);
  const totals = kinds.reduce((sums, cut) => sums.flatMap((sum) => [sum, sum + cut]), [0]);
  return kinds.length > 0 ? [...totals.slice(1), lines.reduce((sum, cut) => sum + cut, 0)] : [];
}

function checksOf({ claimed, approved, tax, net }: Reckoning, cuts: Paise[]): Check[] {
  const checks: Check[] = [];
  if (approved && net && tax && !approved.derived && approved.value !== net.value) {
    const holds = agree(approved.value - tax.value, net.value);
    checks.push({ roles: ['approved', 'tax', 'net'], holds, worth: WORTH.payment });
  }
  // Tax at another rate is no fault, so this check can only help.
  if (approved && tax?.value && isTaxOn(approved.value, tax.value))
    checks.push({ roles: ['approved', 'tax'], holds: true, worth: WORTH.taxRate });
  if (claimed && approved?.value && cuts.length > 0) {
    const holds = cuts.some((cut) => agree(claimed.value - cut, approved.value));
    checks.push({ roles: ['claimed', 'approved'], holds, worth: WORTH.cuts });
  }
  if (claimed && approved && approved.value > claimed.value + ROUNDING_PAISE)
    checks.push({ roles: ['claimed', 'approved'], holds: false, worth: 0 });
  return checks;
}

/** "Settled" is before tax in some letters and after it in others, and "Net payable" is the decision if no tax is. */
function rivalsIn(entries: Entry[], everything: Entry[]): Record<Role, StatedSum[]> {
  const [tax = [], settled = [], net = []] = (['tax', 'settled', 'netPaid'] as const).map((field) =>
    statedSums(entries, field),
  );
  const worth = (sum: StatedSum, most: number) => ({ ...sum, worth: Math.min(sum.worth, most) });
  const withheld = tax[0]?.value ?? 0;
  const paid = [...net, ...settled.map((sum) => worth(sum, WORTH.net))];
  const grossed = paid.map((sum) => ({ ...sum, value: sum.value + withheld, sure: false, derived: true }));
  // A settlement recalls what was authorised, and may pay less than that.
  const isRecalled = ({ entry, value }: StatedSum) =>
    /authori|^al/.test(entry.label) && settled.some((sum) => sum.sure && !isTaxOn(value, value - sum.value));
  const approved = [
    ...statedSums(entries, 'approved').map((sum) => (isRecalled(sum) ? worth(sum, WORTH.derived) : sum)),
    ...settled.map((sum) => worth(sum, WORTH.settled)),
    ...grossed.map((sum) => {
      if (withheld > 0) return worth({ ...sum, worth: sum.worth + 0.5 }, WORTH.derived);
      return /payable/.test(sum.entry.label) ? { ...worth(sum, WORTH.settled), sure: true } : worth(sum, WORTH.net);
    }),
  ];
  return { claimed: statedSums(everything, 'claimed'), approved, tax, net: paid };
}

/** Adds the figures that arithmetic gives a role, though their labels do not. */
function withBalances(rivals: Record<Role, StatedSum[]>, entries: Entry[], isPaidOut: boolean): typeof rivals {
  const [[before = rivals.approved[0]], [step]] = [statedSums(entries, 'provisional'), statedSums(entries, 'increase')];
  const mayBeTaxed =
    isPaidOut || rivals.tax.length > 0 || entries.some(({ text, zone }) => zone === 'body' && tellsOfTax(text));
  const figures = mayBeTaxed || step ? figuresIn(entries) : [];
  const payment = mayBeTaxed ? paymentAmong(figures, entries, rivals.tax[0]) : {};
  const raised = totalAmong(figures, before, step);
  const { tax, net } = payment;
  const grossed = tax && net && { ...net, value: net.value + tax.value, derived: true };
  const plus = (sums: StatedSum[], sum?: StatedSum) =>
    sum && !sums.some(({ value }) => value === sum.value) ? [...sums, sum] : sums;
  // "Gross amount" and "Amount" are the bill in one advice, and the sum before tax in another.
  const isGross = ({ value, entry }: StatedSum) =>
    value === payment.approved?.value && (VAGUE_SUM.test(entry.label) || /^gross(?:am\w+)?$/.test(entry.label));
  return {
    claimed: rivals.claimed.filter((sum) => !isGross(sum)),
    approved: [...rivals.approved, payment.approved, grossed, raised && { ...raised, worth: WORTH.derived }].filter(
      (sum) => sum !== undefined,
    ),
    tax: plus(rivals.tax, tax),
    net: plus(rivals.net, net),
  };
}

function* reckoningsOf(rivals: Record<Role, StatedSum[]>): Generator<Reckoning> {
  const each = (role: Role) => (rivals[role].length > 0 ? rivals[role] : [undefined]);
  for (const claimed of each('claimed'))
    for (const approved of each('approved'))
      for (const tax of each('tax')) for (const net of each('net')) yield { claimed, approved, tax, net };
}

function bestReckoning(rivals: Record<Role, StatedSum[]>, cuts: Paise[], inWords: Paise[]) {
  let best = { reckoning: {} as Reckoning, checks: [] as Check[], score: -Infinity };
  for (const reckoning of reckoningsOf(rivals)) {
    const checks = checksOf(reckoning, cuts);
    let score = checks.reduce((sum, { holds, worth }) => sum + (holds ? worth : worth ? 0 : -WORTH.overBill), 0);
    for (const [role, sum] of Object.entries(reckoning) as [Role, StatedSum | undefined][]) {
      if (!sum) continue;
      const isWorded = inWords.includes(sum.value);
      const isProved = checks.some(({ roles, holds }) => holds && roles.includes(role));
      // The words prove a figure that only gained a digit. Against any other figure, it takes a second check.
      const gainedDigit = isWorded && sum.entry.text.replace(/\D/g, '').startsWith(String(sum.value / 100), 1);
      score += sum.mended && !isProved && !gainedDigit ? -Infinity : sum.worth + (isWorded ? WORTH.words : 0);
    }
    if (score > best.score) best = { reckoning, checks, score };
  }
  return best;
}

/**
 * The sums of a claim. Of the rival readings, the one wins whose figures agree best with each other and with the sums
 * in words. A figure that fails a check is unsure. `everything` includes events that no longer hold.
 */
export function findSums(entries: Entry[], everything: Entry[], isPaidOut: boolean): Sums {
  const rivals = withBalances(rivalsIn(entries, everything), entries, isPaidOut);
  const [cuts, inWords] = [totalsOfCuts(entries), sumsInWords(entries)];
  const isInFigures = (paise: Paise) =>
    Object.values(rivals).some((sums) => sums.some(({ value, entry }) => value === paise && hasDigit(entry.text)));
  const strayWords = inWords.filter((words) => !isInFigures(words));
  let best = bestReckoning(rivals, cuts, inWords);
  if (strayWords.length > 0 || best.checks.some(({ holds }) => !holds)) {
    const mended = Object.entries(rivals).map(([role, sums]) => [role, withMendings(sums, strayWords)]);
    best = bestReckoning(Object.fromEntries(mended), cuts, inWords);
  }
  const found = (role: Role): Found<Paise> => {
    const sum = best.reckoning[role];
    if (!sum) return null;
    const checks = best.checks.filter(({ roles }) => roles.includes(role));
    const isDoubted = sum.mended || strayWords.some((words) => isOneDigitOff(words, sum.value));
    const isChecked = inWords.includes(sum.value) && hasDigit(sum.entry.text);
    const sure = checks.length > 0 ? checks.some(({ holds }) => holds) : sum.sure || isChecked;
    return { value: sum.value, entry: sum.entry, sure: sure && !isDoubted };
  };
  const { approved, tax, net } = best.reckoning;
  const isBeforeTax = net?.value === approved?.value && Boolean(tax?.value);
  const isReceived =
    isPaidOut ||
    tax !== undefined ||
    (net?.entry.field === 'netPaid' && !/payable|^net(?:amount)?$/.test(net.entry.label));
  // With no tax taken, what was sent is what was approved.
  const isUntaxed = isPaidOut && !net && (tax?.value === 0 || (!tax && entries.some(({ text }) => UNTAXED.test(text))));
  const received = isReceived && !isBeforeTax && net?.value ? found('net') : null;
  return {
    claimedPaise: found('claimed'),
    approvedPaise: found('approved'),
    taxWithheldPaise: found('tax'),
    receivedPaise: isUntaxed ? unsure(found('approved')) : received,
  };
}
