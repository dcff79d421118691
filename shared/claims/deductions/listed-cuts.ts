import { formatRupees, sumOf } from '../../text/rupees';
import type { Cut, HeadedLine } from './bill-line';
import { findListedItem, type ListedItem } from './find-listed-item';
import { partsOf } from './heads';
import type { Setting } from './judge-line';
import { NON_PAYABLE_LISTS, type NonPayableList } from './non-payable-lists';
import { type Judgement, judged, type Share, unclear } from './shares';

const LIST_NUMBER = /\blists?[- ](iv|i{1,3}|[1-4])\b(?: ?(?:-|to|\/) ?(iv|4)\b)?/gi;
const LISTS: NonPayableList[] = ['I', 'II', 'III', 'IV'];
/** A line that names only its kind. "Miscellaneous" is on List II, but more often heads other items. */
const UNITEMISED =
  /non[- ]?(?:medical|payable|admissible)|\bnmes?\b|consumable|disposable|\bmisc|sundr|\bothers\b|^other(?: (?:charges|items|expenses|deductions?))?$/i;

const COMFORTS: ListedItem = { list: 'I', item: 'non-medical' };

export const isNonPayable = ({ item, head }: HeadedLine): boolean =>
  head === 'non_medical' || findListedItem(item) !== null;

/** The listed items that some words name, or else the lists that they cite. */
export function listedIn(words: string): ListedItem[] {
  const named = partsOf(words).flatMap((part) => findListedItem(part) ?? []);
  const cited = [...words.matchAll(LIST_NUMBER)].flatMap((numbers) => numbers.slice(1).filter(Boolean));
  const listOf = (number: string) => LISTS[Number(number) - 1] ?? (number.toUpperCase() as NonPayableList);
  return named.length > 0 ? named : cited.map((number) => ({ list: listOf(number), item: 'says the payer' }));
}

/** The list of a line. Meals and the like are outside cover under any name. */
export function listsOf({ item, head }: HeadedLine): ListedItem[] {
  const listed = listedIn(item);
  return listed.length === 0 && head === 'non_medical' && !UNITEMISED.test(item) ? [COMFORTS] : listed;
}

export const isUnitemised = (line: HeadedLine): boolean =>
  UNITEMISED.test(line.item) &&
  listedIn(line.item).every(({ item }) => item.startsWith('misc') || item === 'says the payer');

function shareOf({ list }: ListedItem, { terms, claimType }: Setting): Share {
  if (list === 'I') return terms.coversConsumables ? 'contestable' : 'patient';
  return claimType === 'reimbursement' ? 'patient' : 'hospital';
}

/** Works one sum for non-payable items from the listed rows of the bill. A row that may hide more is unclear. */
export function judgeByBill({ deductedPaise }: Cut, setting: Setting): Judgement | null {
  const rows = setting.uncutRows.map((row) => ({
    ...row,
    listed: listsOf(row)[0] ?? (row.head === 'non_medical' ? COMFORTS : null),
  }));
  const borneBy = (share: Share) =>
    sumOf(rows, (row) => (row.listed && shareOf(row.listed, setting) === share ? row.billedPaise : 0));
  const [patient, hospital, covered] = [borneBy('patient'), borneBy('hospital'), borneBy('contestable')];
  const listed = patient + hospital + covered;
  if (rows.length === 0 || listed > deductedPaise) return null;
  const mayHide = sumOf(rows, (row) =>
    !row.listed && (row.head === 'other' || UNITEMISED.test(row.item)) ? row.billedPaise : 0,
  );
  const hidden = Math.min(mayHide, deductedPaise - listed);
  const why = `The bill has ${formatRupees(listed)} of listed items.${hidden > 0 ? ' Ask the payer what the rest is for.' : ''}`;
  const issue = covered > 0 ? 'covered' : 'listed';
  const judgement = judged(deductedPaise, issue, why, { patient, hospital, unclear: hidden });
  return hidden > 0 ? { ...judgement, mayBe: ['contestable', 'patient', 'hospital'] } : judgement;
}

/** A cut on named items of the four lists. */
export function judgeListed(cut: Cut, named: ListedItem[], setting: Setting): Judgement {
  const { deductedPaise } = cut;
  const [first] = named;
  const shares = new Set(named.map((listed) => shareOf(listed, setting)));
  if (!first || shares.size > 1) {
    const why = first
      ? 'These items are on different lists. Give each its own line.'
      : 'The payer names no items. Add the bill, or say whose this is.';
    const mayBe = first?.item === 'says the payer' ? [] : shares;
    return judgeByBill(cut, setting) ?? unclear(deductedPaise, 'listed', why, ...mayBe);
  }
  const share = shareOf(first, setting);
  if (share === 'contestable')
    return judged(deductedPaise, 'covered', 'On List I, but the policy has the consumables add-on.');
  const onList = `On List ${first.list} (${first.item}): ${NON_PAYABLE_LISTS[first.list].meaning}.`;
  const why = share === 'hospital' ? `${onList} It may not be billed to the patient: fix the bill.` : onList;
  return judged(deductedPaise, 'listed', why, { [share]: deductedPaise });
}
