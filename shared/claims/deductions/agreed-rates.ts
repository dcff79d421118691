import { percentIn } from '../../text/numbers';
import { sumsIn } from '../../text/parse-rupees';
import { phrases } from '../../text/phrases';
import { formatRupees, sumOf } from '../../text/rupees';
import { type Cut, type HeadedLine, wordsOf } from './bill-line';
import { namesItem } from './find-listed-item';
import { headOf, partsOf } from './heads';
import type { Setting } from './judge-line';
import { isNonPayable } from './listed-cuts';
import { daysNamed } from './payers-terms';
import { type Judgement, judged, toWholeRupee, unclear } from './shares';

export const AGREED_RATE = /package|\bmou\b|agreed|\bsoc\b|\bppn\b|gipsa|negotiated|contracted|(?<!room )tariff|nppa/i;
const FURTHER_PROCEDURE = phrases('(?:second|other|additional) (?:side|procedure|surgery)|same sitting');
const LEAVES_OUT = /\b(?:exclud\w+|except|other than|less|not on|but not)\b/i;

/** What was billed above the agreed rate, by the bill's own column, the tariff card or the payer's remark. */
function aboveAgreed(
  { item, head, billedPaise, deductedPaise, wording }: Cut,
  { bill, tariff, isPackageAgreed }: Setting,
): number | null {
  const ofItem = <Row extends { item: string }>(rows: Row[], isOfHead: (row: Row) => boolean) => {
    const named = rows.filter((row) => namesItem(row.item, item) || namesItem(item, row.item));
    return named.length > 0 || head === 'other' ? named : rows.filter(isOfHead);
  };
  const rated = bill.filter(({ agreedPaise }) => agreedPaise);
  const rows = head === 'other' && billedPaise === null ? rated : ofItem(rated, (row) => row.head === head);
  if (rows.length > 0) return sumOf(rows, (row) => Math.max(0, (row.billedPaise ?? 0) - (row.agreedPaise ?? 0)));
  // A package that was not matched to this treatment may be another's.
  const rates = tariff.filter((row) => isPackageAgreed || !namesItem(row.item, 'package'));
  const onCard = ofItem(rates, (row) => headOf(row.item) === head);
  const named = new Set(sumsIn(AGREED_RATE.test(wording ?? '') ? (wording ?? '') : ''));
  for (const paise of [deductedPaise, billedPaise ?? 0]) named.delete(paise);
  // Beside another figure, what was paid is not the rate.
  if (named.size > 1) named.delete((billedPaise ?? 0) - deductedPaise);
  // A card with other rates for the same thing may be the one that applies.
  const quoted = [...named].filter((paise) => tariff.length === 0 || tariff.some((row) => row.paise === paise));
  const [rate, another] = onCard.length > 0 ? onCard : quoted.map((paise) => ({ paise }));
  if (!rate || another || !billedPaise) return null;
  const units = [billedPaise, billedPaise - deductedPaise]
    .map((paise) => paise / rate.paise)
    .findLast(Number.isInteger);
  return billedPaise - rate.paise * (daysNamed(item) ?? (units || 1));
}

export function judgeTariff(cut: Cut, setting: Setting): Judgement {
  const { terms, claimType, tariff } = setting;
  const { deductedPaise } = cut;
  if (terms.billedAtAgreedTariff) return judged(deductedPaise, 'tariff', 'Billed at the agreed tariff.');
  if (tariff.some(({ paise }) => paise === cut.billedPaise))
    return judged(deductedPaise, 'tariff', 'Billed at a rate that is on the tariff card.');
  if (tariff.length > 0 && FURTHER_PROCEDURE.test(wordsOf(cut).toLowerCase()))
    return unclear(
      deductedPaise,
      'tariff',
      'Check what the agreement pays for a second procedure.',
      'contestable',
      'hospital',
    );
  const above = aboveAgreed(cut, setting);
  if (above !== null) {
    const why =
      above > 0 ? `${formatRupees(above)} was billed above the agreed rate.` : 'Billed within the agreed rate.';
    return judged(deductedPaise, 'tariff', why, { hospital: above });
  }
  if (claimType === 'reimbursement' || !AGREED_RATE.test(wordsOf(cut)))
    return judged(deductedPaise, 'tariff', 'Ask the payer for the rates that it compared.');
  if (tariff.length > 0 && !setting.isPackageAgreed)
    return unclear(deductedPaise, 'tariff', 'Check this against the tariff card.', 'contestable', 'hospital');
  if (terms.packagePaise === null)
    return unclear(
      deductedPaise,
      'tariff',
      'The payer names no rate. Add the tariff card, or give the agreed package.',
      'contestable',
      'hospital',
    );
  const why = 'Above the agreed rate, which may not be passed on to the patient.';
  return judged(deductedPaise, 'tariff', why, { hospital: deductedPaise });
}

/** The rows of the bill that a discount is given on: "on room and fees", or "on the bill excluding pharmacy". */
function discounted(agreement: string, bill: HeadedLine[]): HeadedLine[] {
  const [on = [], off = []] = agreement
    .split(LEAVES_OUT)
    .map((words) => partsOf(words.replace(/.*(?:%|discount)/i, '')).map(headOf));
  const isAmong = (heads: string[], row: HeadedLine) => heads.includes(isNonPayable(row) ? 'non_medical' : row.head);
  const only = on.filter((head) => head !== 'other');
  return bill.filter(
    (row) =>
      (only.length === 0 || isAmong(only, row)) &&
      !isAmong(
        off.filter((head) => head !== 'other'),
        row,
      ),
  );
}

export function judgeDiscount(cut: Cut, { agreedDiscount, bill, hasAgreement }: Setting): Judgement {
  const { deductedPaise } = cut;
  if (agreedDiscount === null && hasAgreement)
    return unclear(
      deductedPaise,
      'discount',
      'The enclosed agreement shows no such discount. Check it.',
      'contestable',
      'hospital',
    );
  const [agreed, taken] = [percentIn(agreedDiscount ?? ''), percentIn(wordsOf(cut))];
  if (agreed === null || (agreed === taken && bill.length === 0))
    return judged(deductedPaise, 'discount', 'The discount agreed with the payer.', { hospital: deductedPaise });
  // The payer may have left more out of the sum that it discounts than the agreement does.
  const base = Math.min(
    bill.length > 0 ? sumOf(discounted(agreedDiscount ?? '', bill), (row) => row.billedPaise) : Infinity,
    taken ? (deductedPaise * 100) / taken : Infinity,
  );
  if (!base || base === Infinity)
    return unclear(deductedPaise, 'discount', 'Add the bill to check the discount.', 'contestable', 'hospital');
  const hospital = toWholeRupee((base * agreed) / 100);
  return judged(deductedPaise, 'discount', `The agreed discount of ${agreed}% is ${formatRupees(hospital)}.`, {
    hospital,
  });
}
