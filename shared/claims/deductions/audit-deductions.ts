import { sumsIn } from '../../text/parse-rupees';
import { formatRupees, type Paise, ROUNDING_PAISE, sumOf } from '../../text/rupees';
import { sentencesOf } from '../../text/sentences';
import { idsOf } from '../../vocabulary/catalogue';
import { type BillLine, type Cut, type HeadedLine, isCut, OFF_THE_CLAIM, type Settlement, withHead } from './bill-line';
import { findListedItem } from './find-listed-item';
import type { Head } from './heads';
import { impliedCuts, withGrounds } from './implied-cuts';
import { groundOf, judgeLine, type Setting } from './judge-line';
import { isUnitemised } from './listed-cuts';
import { payersTerms } from './payers-terms';
import { DEFAULT_TERMS, type PolicyTerms, roomRatio } from './policy-terms';
import { withProvedGrounds } from './proved-grounds';
import { spared } from './room-cuts';
import { type Judgement, judged, NO_SPLIT, SHARES, type Share, type Split } from './shares';
import { applyPackage, applyTerms, type TermDue, takenUnderTerms, termsDue } from './whole-claim';

export interface AuditedLine extends Judgement {
  item: string;
  head: Head;
  billedPaise: Paise | null;
  deductedPaise: Paise;
}

export interface DeductionAudit {
  /** The lines as they were given, for a clerk to correct. */
  given: BillLine[];
  /** One for each that was given, then any that the totals imply. */
  lines: AuditedLine[];
  /** They add up to billed less approved. One that could not be worked is `null`. */
  shares: Record<Share, Paise | null>;
  /** What has been worked of each share so far, and what has not. */
  totals: Split;
  /** What a letter asks for: the contestable share, and while that is unknown, the cuts that may be part of it. */
  askedPaise: Paise;
  /** Terms that would take part of what the contestable lines win back, which is then the patient's. */
  lessened: TermDue[];
  taxWithheldPaise: Paise | null;
  /** What the payer should have paid, before tax. */
  payablePaise: Paise | null;
  /** Eligible rent over actual rent. */
  ratio: number | null;
  /** The terms that were applied, defaults included. */
  terms: PolicyTerms;
  /** "Do not appeal" and why; `null` when something is, or may be, contestable. */
  advice: string | null;
  /** Why no share can be given: a total is missing, or the lines do not add up. */
  warning: string | null;
}

export interface ToAudit extends Settlement {
  lines: BillLine[];
  /** From the policy or the clerk. A term that is left out is taken from the payer's own words. */
  terms?: Partial<PolicyTerms>;
  tariff?: Setting['tariff'];
  window?: Setting['window'];
  hasPolicy?: boolean;
  hasAgreement?: boolean;
  unreadOnRoomPricing?: Setting['unreadOnRoomPricing'];
}

/** However long the bill, its lines' rounding adds up to no more than this. */
const MAX_ROUNDING_PAISE = 10 * ROUNDING_PAISE;

/** The rows that add up to the sum billed: the bill's own, or those and the payer's. */
function wholeBill(lines: HeadedLine[], claimedPaise?: Paise | null): HeadedLine[] {
  const priced = lines.filter(({ head, billedPaise }) => billedPaise && !OFF_THE_CLAIM.includes(head));
  const addsUp = (rows: HeadedLine[]) => sumOf(rows, ({ billedPaise }) => billedPaise) === claimedPaise;
  return [priced.filter((line) => !isCut(line)), priced].find(addsUp) ?? [];
}

function settingOf(cuts: Cut[], headed: HeadedLine[], bill: HeadedLine[], terms: PolicyTerms, given: ToAudit): Setting {
  const { claimType, tariff = [], hasPolicy = false, hasAgreement = false, unreadOnRoomPricing = null } = given;
  const named = new Set(
    cuts.flatMap((cut) => (isUnitemised(cut) ? [] : (findListedItem(cut.item)?.item ?? cut.item.toLowerCase()))),
  );
  return {
    terms,
    claimType,
    bill,
    tariff,
    hasPolicy,
    hasAgreement,
    unreadOnRoomPricing,
    window: given.window ?? null,
    uncutRows: bill.filter(({ item }) => !named.has(findListedItem(item)?.item ?? item.toLowerCase())),
    isPackageAgreed: Boolean(given.terms?.packagePaise),
    isAtCover:
      terms.coverLeftPaise ===
      sumOf(cuts, (cut) => (['co_pay', 'deductible'].includes(cut.head) ? cut.deductedPaise : 0)) +
        (given.approvedPaise ?? 0),
    roomCuts: cuts.filter((cut) => groundOf(cut) === 'room_rent_cap'),
    belowAuthorised: sentencesOf(given.denialText ?? '')
      .flatMap((words) => (/authori[sz]|approv/i.test(words) ? sumsIn(words) : []))
      .map((paise) => paise - (given.approvedPaise ?? 0)),
    agreedDiscount: headed.find((line) => line.head === 'discount' && !isCut(line))?.item ?? null,
  };
}

function adviceOn({ contestable, patient, hospital }: DeductionAudit['shares']): string | null {
  if (contestable !== 0) return null;
  const parts = [
    patient && `${formatRupees(patient)} falls on the patient under the policy`,
    hospital && `${formatRupees(hospital)} is the hospital's own loss, which it may not bill to the patient`,
  ].filter(Boolean);
  return `Do not appeal: ${parts.join('; ') || 'nothing that was deducted is contestable'}.`;
}

/** Works the terms of the whole claim into the lines, and adds them up. */
function addUp(lines: AuditedLine[], approvedPaise: Paise, terms: PolicyTerms) {
  applyPackage(lines, approvedPaise, terms);
  const worked = sumOf(lines, ({ shares }) => shares.contestable);
  const open = sumOf(lines, ({ shares, mayBe }) => (mayBe.includes('contestable') ? shares.unclear : 0));
  const taken = takenUnderTerms(lines);
  const duesOn = (restored: Paise) => termsDue(approvedPaise + restored, approvedPaise, taken, terms);
  const mostWith = (more: Paise) => Math.max(0, worked + more - sumOf(duesOn(worked + more), ({ paise }) => paise));
  const beyond = applyTerms(duesOn(worked), lines);

  const totals = { ...NO_SPLIT };
  for (const share of idsOf(totals)) totals[share] = sumOf(lines, ({ shares }) => shares[share]);
  const lessened = beyond.flatMap((due) => {
    const paise = Math.min(due.paise, totals.contestable);
    totals.contestable -= paise;
    totals.patient += paise;
    return paise > 0 ? { ...due, paise } : [];
  });
  const doubted = new Set(lines.flatMap(({ mayBe }) => mayBe));
  // A cap may leave nothing more to win, whichever way the unclear cuts fall.
  if (mostWith(open) - totals.contestable <= ROUNDING_PAISE) doubted.delete('contestable');
  if (doubted.size === 1 && doubted.has('patient')) {
    totals.patient += totals.unclear;
    totals.unclear = 0;
    doubted.clear();
  }
  // Beside a cut that is plainly wrong, a letter leaves alone the scaling of heads that do go with the room.
  const scaled = sumOf(lines, ({ issue, shares }) => (issue.startsWith('scaled') ? shares.unclear : 0));
  return { totals, lessened, doubted, askedPaise: mostWith(totals.contestable > 0 ? open - scaled : open) };
}

/** Sorts a short payment into what is contestable, the patient's share and the hospital's. */
export function auditDeductions(given: ToAudit): DeductionAudit {
  const { claimedPaise = null, approvedPaise = null } = given;
  const headed = withProvedGrounds(given.lines.map(withHead), approvedPaise ?? 0, given.terms ?? {});
  const terms = { ...DEFAULT_TERMS, ...payersTerms(given, headed, given.terms), ...given.terms };
  const bill = wholeBill(headed, claimedPaise);
  const stated = withGrounds(headed.filter(isCut), given);
  const short = claimedPaise === null || !approvedPaise ? null : claimedPaise - approvedPaise;
  const rest = short === null ? 0 : short - sumOf(stated, ({ deductedPaise }) => deductedPaise);
  const addsUp = Math.abs(rest) <= Math.min(ROUNDING_PAISE * (stated.length + 1), MAX_ROUNDING_PAISE);
  const implied = addsUp ? [] : impliedCuts(rest, stated, bill, given, terms);

  const setting = settingOf([...stated, ...implied], headed, bill, terms, given);
  const uncut = (line: HeadedLine) =>
    (setting.roomCuts.length > 0 &&
      bill.length > 0 &&
      line.head !== 'non_medical' &&
      spared({ ...line, deductedPaise: 0 }, terms)) ||
    judged(0, 'uncut', '');
  const cuts = [...stated, ...implied].values();
  const lines = [...headed, ...implied].map((line): AuditedLine => {
    const cut = isCut(line) ? cuts.next().value : undefined;
    const { item, head, billedPaise } = line;
    return {
      item,
      head,
      billedPaise,
      deductedPaise: cut?.deductedPaise ?? 0,
      ...(cut ? judgeLine(cut, setting) : uncut(line)),
    };
  });

  const { totals, lessened, doubted, askedPaise } = addUp(lines, approvedPaise ?? 0, terms);
  const warning =
    short === null
      ? 'The sum billed or the sum approved is not known. Give both to work the shares.'
      : rest < 0 && !addsUp
        ? `These lines cut ${formatRupees(-rest)} more than the payer held back. Check them against its letter.`
        : null;
  const stray = (short ?? 0) - sumOf(idsOf(totals), (share) => totals[share]);
  const rounded = (['patient', 'hospital', 'contestable'] as const).find((share) => totals[share] > Math.abs(stray));
  if (!warning) totals[rounded ?? 'hospital'] += stray;

  const shares: DeductionAudit['shares'] = { contestable: null, patient: null, hospital: null };
  for (const share of idsOf(SHARES)) if (!warning && !doubted.has(share)) shares[share] = totals[share];
  return {
    given: given.lines,
    lines,
    shares,
    totals,
    askedPaise: shares.contestable ?? askedPaise,
    lessened,
    taxWithheldPaise:
      given.taxWithheldPaise ?? (sumOf(headed, (line) => (line.head === 'tax' ? line.deductedPaise : 0)) || null),
    payablePaise: shares.contestable === null ? null : (approvedPaise ?? 0) + shares.contestable,
    ratio: roomRatio(terms),
    terms,
    advice: adviceOn(shares),
    warning,
  };
}
