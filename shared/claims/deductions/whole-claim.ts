import { formatRupees, type Paise, ROUNDING_PAISE, sumOf } from '../../text/rupees';
import type { PolicyTerms } from './policy-terms';
import { type Issue, type Judgement, type Share, toWholeRupee } from './shares';

/** What one term of the policy takes from the claim as a whole. */
export interface TermDue {
  issue: Issue;
  paise: Paise;
  why: string;
}

/** What the payer took under each term that is known. */
export function takenUnderTerms(lines: Judgement[]): Partial<Record<Issue, Paise>> {
  const taken: Partial<Record<Issue, Paise>> = {};
  for (const { issue, shares } of lines) taken[issue] = (taken[issue] ?? 0) + shares.contestable;
  return taken;
}

/**
 * The policy's terms on an admissible sum, in their order: the treatment's cap, the sum insured, the deductible, and
 * co-pay last. A term that the payer did not hold against the claim is not held against it here.
 */
export function termsDue(
  admissible: Paise,
  approvedPaise: Paise,
  byTerm: Partial<Record<Issue, Paise>>,
  terms: PolicyTerms,
): TermDue[] {
  const dues: TermDue[] = [];
  let left = admissible;
  const take = (issue: Issue, paise: Paise, why: string) => {
    if (paise <= 0) return;
    dues.push({ issue, paise, why });
    left -= paise;
  };
  const limits = [
    ['sub_limit', terms.subLimitPaise, "The treatment's cap"],
    ['sum_insured', terms.coverLeftPaise, 'The sum insured'],
  ] as const;
  for (const [issue, limit, name] of limits) {
    if (typeof limit === 'number' && (limit >= approvedPaise || byTerm[issue]))
      take(issue, left - limit, `${name} is ${formatRupees(limit)}, and ${formatRupees(left)} is admissible.`);
  }
  const deductible = Math.min(terms.deductiblePaise ?? 0, byTerm.deductible ?? 0, left);
  take('deductible', deductible, `The deductible is ${formatRupees(deductible)}.`);

  const taken = byTerm.co_pay ?? 0;
  const stated = (terms.coPayPercent ?? 0) / 100;
  const isLenient = (approvedPaise + taken) * stated - taken > ROUNDING_PAISE;
  const rate = isLenient ? taken / (approvedPaise + taken) : stated;
  const coPay = toWholeRupee(left * rate);
  const percent = Number((rate * 100).toFixed(2));
  take('co_pay', coPay, `Co-pay of ${percent}% on ${formatRupees(left)} is ${formatRupees(coPay)}.`);
  return dues;
}

/** Moves up to `paise` from one share to another, line by line, and gives back what no line could take. */
function move(lines: Judgement[], paise: Paise, from: Share, to: Share, why: string): Paise {
  let left = paise;
  for (const line of lines.filter(({ shares }) => shares[from] > 0)) {
    const moved = line.shares[from] - left <= ROUNDING_PAISE ? line.shares[from] : Math.max(0, left);
    line.shares[from] -= moved;
    line.shares[to] += moved;
    line.why = why;
    left -= moved;
  }
  return Math.max(0, left);
}

/** Gives the patient what each term takes, on that term's own lines. The rest lessens what other lines could win back. */
export function applyTerms(dues: TermDue[], lines: Judgement[]): TermDue[] {
  return dues.flatMap((due) => {
    const own = lines.filter(({ issue }) => issue === due.issue);
    const paise = move(own, due.paise, 'contestable', 'patient', due.why);
    return paise > 0 ? { ...due, paise } : [];
  });
}

/** What was cut as above the agreed rate is contestable, so far as the payer allowed less than the package. */
export function applyPackage(lines: Judgement[], approvedPaise: Paise, { packagePaise }: PolicyTerms): void {
  if (packagePaise === null) return;
  const allowed = approvedPaise + sumOf(lines, ({ shares }) => shares.contestable);
  const aboveRate = lines.filter(({ issue }) => issue === 'tariff');
  move(
    aboveRate,
    packagePaise - allowed,
    'hospital',
    'contestable',
    `The agreed package is ${formatRupees(packagePaise)}.`,
  );
}
