import { type HeadedLine, isCut, wordsOf } from '../../claims/deductions/bill-line';
import { headOf } from '../../claims/deductions/heads';
import { groundOf } from '../../claims/deductions/judge-line';
import { daysNamed, hasOwnLimit, OF_SUM_INSURED, USED_UP } from '../../claims/deductions/payers-terms';
import type { PolicyTerms } from '../../claims/deductions/policy-terms';
import { PASSAGE } from '../../documents/facts/fact';
import { sharedCount, stemsOf } from '../../text/likeness';
import { percentIn } from '../../text/numbers';
import { firstSumIn, sumsIn } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { sumOf } from '../../text/rupees';
import { findDiagnosisGroup } from '../../vocabulary/diagnoses';
import type { AppealFile, Found } from '../letter/appeal-file';

export const POLICY = ['policy_copy' as const];
export const UNLIMITED =
  /actuals|\bno (?:\w+[ -])?(?:limit|cap)|without (?:any )?(?:limit|cap)|up ?to (?:the )?sum insured/i;
const EACH_SIDE = /(?:per|each) (?:eye|knee|joint)/i;
const NAMES_COVER =
  /^(?:base|basic|annual|total|floater| )*(?:sum (?:insured|assured)|cover(?:age)? amount)(?!.*(?:used|utili|left|remain|avail|balance))/i;
const LIFTS_A_CAP =
  /(?:limit|cap)s? (?:shall|does|do|will) not apply|(?:limit|cap)s? (?:is|are|stands) (?:waived|lifted|removed)|up ?to the (?:full|entire)/i;
const BOTH_SIDES = /both (?:eyes|knees)|bilateral|\bb\/l\b/i;
const CAESAREAN = /ca?esar|c[- ]section|\blscs\b/i;
const PART_USED =
  /balance (?:of |sum|si\b|cover|limit|rs|₹)|availab|remain|\bleft\b(?! (?:eye|knee))|earlier|previous|already/i;
const BAND =
  /(?<cap>[^;]+?)\b(?:for|if|where|with) (?:a |the )?sum insured (?:is |of )?(?<side>up ?to|above|over)(?<edge>[^;]+)/gi;
/** Every cap is worded in these, so they do not tell one from another. */
const OF_ANY_CAP =
  stemsOf(`sub limit cap capped capping restricted maximum ceiling excess exceeds less per for the and policy
  sum insured year claim amount payable paid disease wise ailment specific treatment procedure surgery defined inr charges
  clause terms applied applies above balance premium including under any each with not are`);

export const numberIn = (found: Found | undefined): number | undefined => (found ? Number(found.value) : undefined);

/** The sum insured, also from a row of a table that opens with its name. */
export function sumInsuredOf(file: AppealFile): Paise | undefined {
  const inRow = () => clausesOf(file).find((words) => NAMES_COVER.test(words) && sumsIn(words).length === 1);
  return numberIn(file.first('sum_insured', POLICY)) ?? firstSumIn(inRow() ?? '') ?? undefined;
}

export function clausesOf(file: AppealFile): string[] {
  const agreed = new Set(file.all('agreed_term').map(({ quote }) => quote));
  const quotes = [...file.all(PASSAGE, POLICY), ...file.all('sub_limit', POLICY)]
    .map(({ quote }) => quote)
    .filter((quote) => !agreed.has(quote));
  return [...new Set(quotes.flatMap((quote) => quote.replaceAll(' | ', ' ').split(/; |(?<!Rs)\. /i)))];
}

export const isAboutThisTreatment = ({ claim }: AppealFile, { quote }: Pick<Found, 'quote'>): boolean =>
  claim.diagnosisGroup !== null &&
  claim.diagnosisGroup !== 'other' &&
  findDiagnosisGroup(quote) === claim.diagnosisGroup;

/** What the payer allowed before it took the co-pay and the deductible. */
const allowedOf = ({ claim }: AppealFile, lines: HeadedLine[]): Paise =>
  (claim.approvedPaise ?? 0) +
  sumOf(lines, (cut) => (['co_pay', 'deductible'].includes(cut.head) ? cut.deductedPaise : 0));

/** The cap for this treatment. Where it goes by the sum insured, that of this policy's band, or none. */
function subLimitOf(file: AppealFile): Found | undefined {
  const found = file.all('sub_limit', POLICY).find((each) => isAboutThisTreatment(file, each));
  const bands = [...(found?.quote.matchAll(BAND) ?? [])].map(({ groups = {} }) => groups);
  if (!found || bands.length === 0) return found;
  const insured = sumInsuredOf(file) ?? Number.NaN;
  const band = bands.find(({ side = '', edge = '' }) =>
    /up/i.test(side) ? insured <= Number(firstSumIn(edge)) : insured > Number(firstSumIn(edge)),
  );
  const value = firstSumIn(band?.cap ?? '');
  return value ? { ...found, value } : undefined;
}

function sidesPaidFor(file: AppealFile, cap = subLimitOf(file)?.quote ?? '', ...more: string[]): number {
  const treated = [...file.all('procedure').map(({ value }) => String(value)), ...more];
  return EACH_SIDE.test(cap) && treated.some((words) => BOTH_SIDES.test(words)) ? 2 : 1;
}

/** The figure of a clause that gives one: a sum, a share of the sum insured, or the lower or higher of the two. */
function figureOf(clause: string, insured?: Paise): Paise | null {
  const [percent, sums] = [percentIn(clause), new Set(sumsIn(clause))];
  if (sums.size > 1 || (percent ? !insured : sums.size === 0)) return null;
  const choose = /higher|greater/i.test(clause) ? Math.max : Math.min;
  return choose(...sums, ...(percent && insured ? [(insured * percent) / 100] : []));
}

const namesTreatment = (words: string) =>
  findDiagnosisGroup(words) !== null || CAESAREAN.test(words) || /maternity|normal/i.test(words);

/** "Cataract Rs 30,000, hernia Rs 45,000" is two caps. "Silver Rs 30,000, Gold Rs 45,000" is one, in doubt. */
function eachCap(clause: string): string[] {
  const parts = clause.split(/, (?=[a-z])| and /i);
  return parts.every((part) => sumsIn(part).length === 1 && namesTreatment(part)) ? parts : [clause];
}

/** A caesarean has the higher cap. With no word of which it was, that cap is right if the payer paid up to it. */
function deliveryCap(caps: string[], treated: string, allowed: Paise): Paise | null {
  const figures = caps.flatMap(sumsIn);
  const [lowest, highest] = [Math.min(...figures), Math.max(...figures)];
  if (CAESAREAN.test(treated) || allowed === highest) return highest;
  return allowed === lowest && /vaginal|labour room/i.test(treated) ? lowest : null;
}

/** The policy's cap on this treatment, known by its illness or by the words in which the payer names it. */
export function treatmentCap(file: AppealFile, lines: HeadedLine[]): PolicyTerms['subLimitPaise'] | undefined {
  const capped = lines.filter((line) => isCut(line) && groundOf(line) === 'sub_limit' && !hasOwnLimit(line));
  const named = stemsOf(capped.map(wordsOf).join(' ') || file.denial, OF_ANY_CAP);
  const isCap = (clause: string) =>
    (sumsIn(clause).length > 0 || percentIn(clause)) &&
    headOf(clause.split(/\d/)[0] ?? '') === 'other' &&
    !/ambulance/i.test(clause);
  const caps = clausesOf(file).flatMap(eachCap).filter(isCap);
  const items = lines.map(({ item }) => item);
  // Whether the case falls under an exception to its cap is for the doctor to say.
  const isLifted = (quote: string) =>
    LIFTS_A_CAP.test(quote) && (isAboutThisTreatment(file, { quote }) || sharedCount(stemsOf(quote), named) > 0);
  if (caps.length > 0 && clausesOf(file).some(isLifted)) return null;
  const deliveries = caps.filter((words) => CAESAREAN.test(words) || /\bnormal\b/i.test(words));
  if (deliveries.length > 1 && (file.claim.diagnosisGroup === 'maternity' || named.has('matern')))
    return deliveryCap(deliveries, [...items, file.denial].join(' '), allowedOf(file, lines));
  const ofIllness = caps.filter((quote) => isAboutThisTreatment(file, { quote }));
  const [clause, another] =
    ofIllness.length > 0 ? ofIllness : caps.filter((words) => sharedCount(stemsOf(words), named) > 0);
  const banded = subLimitOf(file);
  if (banded && banded.quote.search(BAND) >= 0) return Number(banded.value) * sidesPaidFor(file);
  if (!clause) {
    if (file.first('no_sub_limit', POLICY)) return 'none';
    const others = file.all('sub_limit', POLICY).map(({ value }) => Number(value));
    if (others.length === 0 && !sumInsuredOf(file)) return undefined;
    return others.find((paise) => paise === allowedOf(file, lines)) ?? null;
  }
  if (PART_USED.test(file.denial) && !EACH_SIDE.test(clause)) return null;
  const figure = another ? null : figureOf(clause, sumInsuredOf(file));
  return figure && figure * sidesPaidFor(file, clause, file.denial, ...items);
}

/** The sum insured and its bonus, less what is known to be used. If the cover may have been restored, the sum left is unknown. */
export function coverLeft(file: AppealFile, lines: HeadedLine[]): Paise | null | undefined {
  const [insured, more] = [sumInsuredOf(file), file.all('sum_insured_left', POLICY).map(({ quote }) => quote)];
  const granted = more.filter((quote) => !/\b(?:not?|nil|none)\b/i.test(quote));
  if (granted.some((quote) => /restor|recharge/i.test(quote))) return null;
  const balance = granted.map((quote) => (USED_UP.test(quote) ? firstSumIn(quote) : null)).find(Boolean);
  if (balance || !insured) return balance ?? undefined;
  const total = insured + (granted.flatMap(sumsIn).find((sum) => sum !== insured) ?? 0);
  const used = numberIn(file.first('cover_used', POLICY));
  if (used !== undefined) return total - used;
  const said = [file.denial, ...lines.filter(isCut).map(wordsOf)].join(' ');
  if (!OF_SUM_INSURED.test(said) || !USED_UP.test(said)) return total;
  if (PART_USED.test(said)) return undefined;
  return total <= allowedOf(file, lines) || sumsIn(said).includes(allowedOf(file, lines)) ? total : null;
}

/** What the policy pays for the ambulance, and for each item on which the payer applied a limit of its own. */
export function payableItems(file: AppealFile, lines: HeadedLine[]): PolicyTerms['payableItems'] {
  const ambulance = numberIn(file.first('ambulance_cover', POLICY));
  const limited = lines.filter(isCut).filter(hasOwnLimit);
  return [
    ...(ambulance ? [{ item: 'ambulance', upToPaise: ambulance }] : []),
    ...limited.flatMap(({ item, head, wording, billedPaise, deductedPaise }) => {
      const paid = (billedPaise ?? 0) - deductedPaise;
      const clause = clausesOf(file).find(
        (words) => head !== 'other' && headOf(words.split(/[:,\d]/)[0] ?? '') === head,
      );
      const figure = clause && figureOf(clause, sumInsuredOf(file));
      const units = daysNamed(item) ?? paid / (sumsIn(wording ?? '').find((sum) => paid % sum === 0) ?? paid);
      const isUnlimited = clause ? UNLIMITED.test(clause) : head === 'implant' && file.first('no_sub_limit', POLICY);
      // A limit that the schedule does not show is not taken on the payer's word.
      if (!clause && !isUnlimited && head !== 'other' && sumInsuredOf(file)) return [];
      return { item, upToPaise: figure ? figure * units : isUnlimited ? null : paid };
    }),
  ];
}
