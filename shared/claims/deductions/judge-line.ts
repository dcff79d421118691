import type { Day } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { formatRupees, type Paise } from '../../text/rupees';
import type { ClaimType } from '../../vocabulary/claim-terms';
import type { Reason } from '../../vocabulary/reasons';
import { AGREED_RATE, judgeDiscount, judgeTariff } from './agreed-rates';
import { type Cut, type HeadedLine, isVague, OFF_THE_CLAIM, wordsOf } from './bill-line';
import { namesItem } from './find-listed-item';
import { isUnitemised, judgeByBill, judgeListed, listedIn, listsOf } from './listed-cuts';
import { OF_SUM_INSURED, OF_THE_ROOM, USED_UP } from './payers-terms';
import type { PolicyTerms } from './policy-terms';
import { judgeRoomCut } from './room-cuts';
import { type Judgement, judged, unclear } from './shares';

/** What each cut is judged against. */
export interface Setting {
  terms: PolicyTerms;
  claimType: ClaimType | null;
  /** The rows of the whole bill, or none. */
  bill: HeadedLine[];
  /** Those of them that the payer's lines do not name. */
  uncutRows: HeadedLine[];
  roomCuts: Cut[];
  /** The rates of the enclosed tariff card. */
  tariff: { item: string; paise: Paise }[];
  /** The words in which the bill or the tariff card gives this payer a discount. */
  agreedDiscount: string | null;
  /** Whether the policy is at hand, so that a cut which none of its terms explains is known to be wrong. */
  hasPolicy: boolean;
  /** Whether the agreement with the payer is at hand, so that a discount which it does not show is in doubt. */
  hasAgreement: boolean;
  /** Words of the agreement that may bar scaling with the room, and were not understood. */
  unreadOnRoomPricing: string | null;
  /** Whether the package rate is from the hospital's papers or the clerk, and not only the payer's word. */
  isPackageAgreed: boolean;
  /** Whether the payer allowed just what was left of the sum insured. */
  isAtCover: boolean;
  /** The first and last days for which the policy pays bills round the stay. Of several plans', the widest. */
  window: { from: Day; to: Day; isOfThisPlan: boolean } | null;
  /** What the payer had authorised before, as its remarks give it, less what it allows now. */
  belowAuthorised: Paise[];
}

const NON_PAYABLE = /non[- ]?(?:medical|payable|admissible)|not (?:payable|admissible)|\bnme\b|\blist[- ][iv1-4]/i;
const OF_THE_LISTS = /\b(?:payable|admissible|covered|irdai?|lists?|annexure|excluded)\b/gi;
const LIMITED = /limit|\bcap(?:ped|ping)\b|ceiling|restricted|maximum|eligib|entitle/i;
const INSIDE_A_CHARGE =
  /(?:part of|included in|inclusive in|subsumed \w+) (?:the )?(?:room|nursing|procedure|treatment|cost|ot\b|surgeon)/i;
const TOO_DEAR = /higher side|excessive|inflated|overcharg|over-?priced|usual (?:charges|fees|rates)/i;
const NOT_THE_PATIENTS =
  /not (?:to )?(?:be )?(?:collect|recover|charg|bill)\w* (?:from|to) (?:the )?(?:patient|insured|member)|borne by (?:the )?hospital/i;
/** The papers or the doctor can answer these. Whether any other ground holds depends on the policy and the patient. */
const ANSWERABLE: Reason[] = [
  'missing_documents',
  'treatment_not_justified',
  'hospitalization_not_justified',
  'delayed_intimation',
  'discrepancy',
];

/** The ground of a cut, where the reader's vocabulary found none. */
export function groundOf(cut: Cut): Reason | null {
  const words = wordsOf(cut);
  if (OFF_THE_CLAIM.includes(cut.head)) return null;
  if (OF_THE_ROOM.test(cut.wording ?? '') && cut.reason !== 'tariff') return 'room_rent_cap';
  if (cut.reason && cut.reason !== 'other') return cut.reason;
  if (AGREED_RATE.test(cut.wording ?? '') || TOO_DEAR.test(words)) return 'tariff';
  if (NON_PAYABLE.test(words)) return 'non_payable_items';
  if (!cut.wording && OF_THE_ROOM.test(words)) return 'room_rent_cap';
  if (!LIMITED.test(words)) return AGREED_RATE.test(words) && !cut.wording ? 'tariff' : null;
  return cut.head === 'room' ? 'room_rent_cap' : AGREED_RATE.test(words) ? 'tariff' : 'sub_limit';
}

/** A term of the whole claim. Its lines count as contestable until that term is worked. */
function offTheClaim({ deductedPaise }: Cut, issue: Judgement['issue'], term: unknown, name: string): Judgement {
  return term === null
    ? unclear(deductedPaise, issue, `Give ${name} to check this.`, 'contestable', 'patient')
    : judged(
        deductedPaise,
        issue,
        `${term === 'none' || term === 0 ? 'The policy has no such term' : 'The claim is within this term of the policy'}.`,
      );
}

/** How much of one cut the payer may keep, who bears that, and why. */
export function judgeLine(cut: Cut, setting: Setting): Judgement {
  const { terms, claimType, window } = setting;
  const { item, head, deductedPaise } = cut;
  const [ground, wording] = [groundOf(cut), cut.wording ?? ''];
  if (cut.share) return judged(deductedPaise, 'decided', 'As the desk decided.', { [cut.share]: deductedPaise });
  if (head === 'discount') return judgeDiscount(cut, setting);
  if (head === 'co_pay') return offTheClaim(cut, head, terms.coPayPercent, "the policy's co-pay");
  if (head === 'deductible') return offTheClaim(cut, head, terms.deductiblePaise, "the policy's deductible");

  const own = terms.payableItems.find((payable) => namesItem(item, payable.item));
  if (own) {
    const why = `The policy pays ${own.upToPaise ? `up to ${formatRupees(own.upToPaise)} ` : ''}for this.`;
    const patient = own.upToPaise ? (cut.billedPaise ?? deductedPaise) - own.upToPaise : 0;
    return judged(deductedPaise, 'covered', why, { patient });
  }
  const isOfLists = ground === 'non_payable_items' || NON_PAYABLE.test(wording);
  const named = listsOf(cut).filter((listed) => listed.item !== 'cap' || ground !== 'sub_limit');
  const isLump = isUnitemised(cut) || isVague(item.replace(OF_THE_LISTS, ''));
  const inRemarks = isOfLists && (head === 'other' || isLump) ? listedIn(wording) : [];
  if (isLump && (isOfLists || (!ground && named.length > 0))) {
    const byBill = judgeByBill(cut, setting);
    const isExact =
      byBill && byBill.shares.unclear === 0 && (byBill.issue === 'covered' || byBill.shares.contestable === 0);
    const isHeading = /^misc\w*\W*$/i.test(item);
    return isExact ? byBill : judgeListed(cut, inRemarks.length > 0 || isHeading ? inRemarks : named, setting);
  }
  if (named.length > 0 || inRemarks.length > 0) return judgeListed(cut, named.length > 0 ? named : inRemarks, setting);

  if (INSIDE_A_CHARGE.test(wording))
    return unclear(
      deductedPaise,
      'unlisted',
      'Not found on Lists II to IV under this name. Say whose it is.',
      'contestable',
      claimType === 'reimbursement' ? 'patient' : 'hospital',
    );
  if (ground === 'room_rent_cap') {
    const scaled = judgeRoomCut(cut, setting.roomCuts, setting.bill, terms);
    const isRent = head === 'room' && scaled.issue === 'scaled';
    if (!setting.unreadOnRoomPricing || isRent || scaled.shares.patient === 0) return scaled;
    const why = `Say whether our prices rise with the room class. The agreement has: “${setting.unreadOnRoomPricing}”`;
    return unclear(deductedPaise, scaled.issue, why, 'contestable', 'patient');
  }
  if (ground === 'tariff') return judgeTariff(cut, setting);
  if (ground === 'sub_limit') {
    const words = wordsOf(cut);
    return setting.isAtCover || (OF_SUM_INSURED.test(words) && (USED_UP.test(words) || terms.subLimitPaise === null))
      ? offTheClaim(cut, 'sum_insured', terms.coverLeftPaise, 'the sum insured that was left')
      : offTheClaim(cut, 'sub_limit', terms.subLimitPaise, "the treatment's cap");
  }
  const days = findDays(findDays(item).length > 0 ? item : wording).map(({ day }) => day);
  if (ground === 'outside_claim_window' && window && days.length > 0) {
    if (days.every((day) => day < window.from || day > window.to))
      return judged(deductedPaise, 'ground', 'Outside the days that the policy allows.', { patient: deductedPaise });
    if (window.isOfThisPlan && days.every((day) => day >= window.from && day <= window.to))
      return judged(deductedPaise, 'ground', 'Within the days that the policy allows.');
  }
  if (ground && ANSWERABLE.includes(ground))
    return judged(deductedPaise, 'ground', 'Answer the ground that the payer gives.');
  if (NOT_THE_PATIENTS.test(wording))
    return unclear(
      deductedPaise,
      'tariff',
      'The payer says not to collect this, but names no rate.',
      'contestable',
      'hospital',
    );
  if (ground === 'non_payable_items') {
    return head === 'other'
      ? unclear(deductedPaise, 'unlisted', 'Not found on the four lists under this name. Say whose it is.')
      : judged(deductedPaise, 'unlisted', 'Not on any of the four lists of non-payable items.');
  }
  const open = unclear(
    deductedPaise,
    ground ? 'ground' : 'unexplained',
    'Nothing here shows whether this cut is right. Say whose it is.',
  );
  if (ground || cut.reason || !isVague(wording)) return open;
  if (head !== 'other') return judged(deductedPaise, 'unexplained', 'The payer cites no policy term for this.');
  if (setting.belowAuthorised.includes(deductedPaise))
    return judged(deductedPaise, 'unexplained', 'Taken off what the payer had authorised, with no ground.');
  const byBill = setting.hasPolicy && isVague(item) ? judgeByBill(cut, setting) : null;
  return byBill
    ? { ...byBill, issue: 'unexplained', why: `The payer cites no policy term for this. ${byBill.why}` }
    : open;
}
