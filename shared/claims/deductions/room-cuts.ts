import { formatRupees, sumOf } from '../../text/rupees';
import { type Cut, type HeadedLine, OFF_THE_CLAIM } from './bill-line';
import { findListedItem } from './find-listed-item';
import { HEADS, type Head, headOf, partsOf } from './heads';
import { type PolicyTerms, roomRatio } from './policy-terms';
import { type Judgement, judged, toWholeRupee, unclear } from './shares';

const NEEDS_RENTS = 'Give the room limit and the rent a day to check this.';
const NEEDS_BILL = 'Add the bill to see which of its heads may be scaled.';

const goesWithRoom = (head: Head, terms: PolicyTerms) =>
  terms.scaledHeads.includes(head) && (head === 'room' || terms.pricesVaryByRoom);

/** Why a dearer room may not scale this head, if it may not. */
export function spared({ head, deductedPaise }: HeadedLine, terms: PolicyTerms): Judgement | null {
  if (head === 'other' || goesWithRoom(head, terms)) return null;
  return terms.scaledHeads.includes(head)
    ? judged(deductedPaise ?? 0, 'same_price', 'The hospital charges the same in every room class.')
    : judged(deductedPaise ?? 0, 'not_scalable', `${HEADS[head].name} may not be scaled with the room rent.`);
}

/** The heads that a cut names together: "Surgeon, theatre and nursing". */
function headsNamed({ item }: Cut): Head[] {
  const heads = new Set(
    partsOf(item)
      .map(headOf)
      .filter((head) => head !== 'other'),
  );
  return heads.size > 1 && !(heads.size === 2 && heads.has('room') && heads.has('nursing')) ? [...heads] : [];
}

/** One cut across several heads, where the sum billed does not settle it. */
function isLumpSum(cut: Cut, terms: PolicyTerms): boolean {
  const kinds = new Set(headsNamed(cut).map((head) => goesWithRoom(head, terms)));
  return cut.head === 'other' || kinds.size > (cut.billedPaise ? 1 : 0);
}

/** Works a lump sum from the rows of the bill that have no cut of their own for the room. */
function judgeLumpSum(cut: Cut, others: Cut[], bill: HeadedLine[], terms: PolicyTerms, ratio: number): Judgement {
  const named = headsNamed(cut);
  const isLeft = (head: Head) =>
    named.length > 0 ? named.includes(head) : !others.some((other) => other.head === head);
  const rows = bill.filter(({ item, head }) => isLeft(head) && !findListedItem(item));
  const cutOn = (some: HeadedLine[]) => toWholeRupee(sumOf(some, ({ billedPaise }) => billedPaise) * (1 - ratio));
  const patient = cutOn(rows.filter(({ head }) => goesWithRoom(head, terms)));
  const unplaced = rows.filter(({ head }) => head === 'other' && terms.pricesVaryByRoom);
  const why = `The heads of the bill that go with the room may be cut by ${formatRupees(patient)}.`;
  const doubt = unplaced[0] ? ` Give “${unplaced[0].item}” its head, to see whether it is one of them.` : '';
  return judged(cut.deductedPaise, 'scaled_as_one', why + doubt, { patient, unclear: cutOn(unplaced) });
}

/** One of the cuts made for a dearer room. `bill` is the whole bill, or empty. */
export function judgeRoomCut(cut: Cut, roomCuts: Cut[], bill: HeadedLine[], terms: PolicyTerms): Judgement {
  const { head, deductedPaise } = cut;
  const ratio = roomRatio(terms);
  if (ratio === 1) return judged(deductedPaise, 'within_room_limit', 'The room is within what the policy allows.');
  const isAlone = (of: Head) => !roomCuts.some((other) => other !== cut && other.head === of);
  // "Room rent: 35,450", with nothing billed beside it, is often the cut on every head.
  const isAsOne = isLumpSum(cut, terms) || (head === 'room' && cut.billedPaise === null && roomCuts.length === 1);
  const wrong = isAsOne ? null : spared(cut, terms);
  if (wrong) return wrong;
  const open = (why: string) =>
    unclear(deductedPaise, isAsOne ? 'scaled_as_one' : 'scaled', why, 'contestable', 'patient');
  if (ratio === null) return open(NEEDS_RENTS);
  if (isAsOne) {
    const others = roomCuts.filter((other) => other !== cut && !OFF_THE_CLAIM.includes(other.head));
    return bill.length > 0 && isAlone('other') ? judgeLumpSum(cut, others, bill, terms, ratio) : open(NEEDS_BILL);
  }
  // Cuts of one head that give no sum billed share the bill's rows of that head.
  const ofHead = roomCuts.filter((other) => other.head === head);
  const inBill = sumOf(bill, (row) => (row.head === head && !findListedItem(row.item) ? row.billedPaise : 0));
  const unnamed = sumOf(ofHead, (other) => (other.billedPaise ? 0 : other.deductedPaise));
  const left = Math.max(0, inBill - sumOf(ofHead, (other) => other.billedPaise));
  const billed = cut.billedPaise ?? toWholeRupee((left * deductedPaise) / unnamed);
  if (!billed) return open('Give the sum billed to check this.');
  // The scaled heads are rounded once, and not line by line.
  const above = sumOf(roomCuts.slice(0, roomCuts.indexOf(cut)), (other) =>
    goesWithRoom(other.head, terms) ? other.billedPaise : 0,
  );
  const payable = billed - toWholeRupee((above + billed) * (1 - ratio)) + toWholeRupee(above * (1 - ratio));
  const why = `Scaled with the room rent: ${formatRupees(payable)} of ${formatRupees(billed)} is payable.`;
  return judged(deductedPaise, 'scaled', why, { patient: billed - payable });
}
