import type { DeductionAudit } from '../../../claims/deductions/audit-deductions';
import { HEADS, type Head, headOf } from '../../../claims/deductions/heads';
import { toWholeRupee } from '../../../claims/deductions/judge-line';
import { DEFAULT_TERMS, roomRatio } from '../../../claims/deductions/policy-terms';
import { formatRupees } from '../../../claims/rupees';
import { roomRateOf, termsOf } from '../audit-of';
import type { CaseFile } from '../case-file';
import { concluding, type Ground } from '../ground';
import { listOf, midSentence, type Point, quoted, said, shown } from '../points';
import { BILLS } from '../settlement-lines';
import { auditedSum, contestedLines, cutsOn, onTheBill, shortPayment } from './audited';

const NEVER_SCALED: Head[] = ['pharmacy', 'consumables', 'implant', 'diagnostics', 'icu'];

const termsIn = (file: CaseFile, audit: DeductionAudit | null) =>
  audit?.terms ?? { ...DEFAULT_TERMS, ...termsOf(file) };

const hasNothingToContest = (audit: DeductionAudit | null) => Boolean(audit?.advice);

function rentAgainstLimit(file: CaseFile, audit: DeductionAudit | null): Point[] {
  const { roomLimitPaise: limit, roomRatePaise: rate } = termsIn(file, audit);
  if (limit === 'none') return quoted(file.first('no_room_limit'));
  if (!limit || !rate) return [];
  const source = file.first('room_limit', ['policy_copy']) ?? file.first('room_limit_percent', ['policy_copy']);
  return [
    shown(
      `The room was billed at ${formatRupees(rate)} a day, against a limit of ${formatRupees(limit)} a day`,
      roomRateOf(file),
      source,
    ),
  ];
}

const isWithinLimit = (file: CaseFile, audit: DeductionAudit | null) => roomRatio(termsIn(file, audit)) === 1;

/** Without the room's rate and limit, a bill that shows no cuts cannot tell how much of the short payment is right. */
const canBeWorkedOut = (audit: DeductionAudit) =>
  roomRatio(audit.terms) !== null ||
  audit.lines.every(({ issue, deductedPaise }) => issue !== 'not_scalable' || deductedPaise !== 0);

function recomputed(audit: DeductionAudit | null, { claim }: CaseFile): Point[] {
  if (!audit?.payablePaise || !canBeWorkedOut(audit) || !claim.approvedPaise || audit.totals.contestable === 0)
    return [];
  const afterCoPay = audit.lines.some(({ head }) => head === 'co_pay') ? ' after co-pay' : '';
  return [
    said(
      `Correctly worked, the sum payable${afterCoPay} is ${formatRupees(audit.payablePaise)}, against the ${formatRupees(claim.approvedPaise)} approved.`,
    ),
  ];
}

/** With no lines to audit: the cut on the heads that may not be scaled, if the payment shows that all were. */
function wronglyScaled(file: CaseFile): number | null {
  const terms = termsIn(file, null);
  const ratio = roomRatio(terms);
  const { claimedPaise, approvedPaise } = file.claim;
  if (ratio === 1) return shortPayment(file);
  if (
    !ratio ||
    !claimedPaise ||
    !approvedPaise ||
    approvedPaise > Math.ceil(claimedPaise * ratio) ||
    terms.coPayPercent
  )
    return null;
  const rows = BILLS.map((kind) => file.all('charge', [kind])).find((charges) => charges.length > 0) ?? [];
  const spared = rows
    .filter(({ quote }) => NEVER_SCALED.includes(headOf(quote)))
    .reduce((total, { value }) => total + Number(value), 0);
  return terms.pricesVaryByRoom && spared > 0 && spared < claimedPaise ? toWholeRupee(spared * (1 - ratio)) : null;
}

export const ROOM_RENT: Ground = {
  wording: /associated|pharmacy/i,
  arguments: [
    {
      name: "that the room was within the policy's limit",
      echo: /within (?:the )?(?:eligib|limit|entitle)|no (?:room|cap)|entitled/i,
      make: (file, audit) =>
        isWithinLimit(file, audit)
          ? [
              ...rentAgainstLimit(file, audit),
              said('The room was within the entitlement, so no proportionate deduction arises.'),
            ]
          : [],
    },
    {
      name: 'that prices do not vary by room class',
      echo: /differential|same (?:\w+ ){0,4}(?:charges|rates|fees)|(?:every|all) room|do(?:es)? not vary|uniform/i,
      make(file, audit) {
        if (isWithinLimit(file, audit) || hasNothingToContest(audit) || termsIn(file, audit).pricesVaryByRoom)
          return [];
        const lines = contestedLines(audit, 'same_price');
        return [
          ...quoted(
            file.all('same_price_in_every_room').find(({ enclosure }) => !enclosure.kinds.includes('policy_copy')),
          ),
          said(
            'The hospital does not follow differential billing by room category, so the room raised no other charge and only the excess room rent can be deducted.',
          ),
          ...(lines.length > 0 ? [onTheBill(file, `The cuts on ${cutsOn(lines)} should therefore be restored`)] : []),
        ];
      },
    },
    {
      name: 'that pharmacy, implants and diagnostics cannot be scaled',
      echo: /pharmac|implant|diagnostic|medicines|consumable|associated medical|\bicu\b/i,
      make(file, audit) {
        if (isWithinLimit(file, audit) || hasNothingToContest(audit)) return [];
        const { scaledHeads } = termsIn(file, audit);
        const lines = contestedLines(audit, 'not_scalable');
        const spared = (audit?.lines ?? []).filter(({ issue }) => issue === 'not_scalable');
        const named = [...file.all('charge', BILLS).map(({ quote }) => quote), ...file.denial.split(/,| and /)].map(
          headOf,
        );
        const heads = named.filter((head) => NEVER_SCALED.includes(head) && !scaledHeads.includes(head));
        const billed = spared.flatMap(({ item, billedPaise }) =>
          billedPaise ? `${midSentence(item)} (${formatRupees(billedPaise)})` : [],
        );
        const names = billed.length > 0 ? billed : heads.map((head) => midSentence(HEADS[head].name));
        if (
          lines.length === 0 &&
          (names.length === 0 ||
            (audit && contestedLines(audit, 'unexplained').length === 0 && audit.totals.unclear === 0))
        )
          return [];
        return [
          ...rentAgainstLimit(file, audit),
          ...quoted(file.first('scaling_clause', ['policy_copy'])),
          said('Proportionate deduction applies only to the associated medical expenses that go with the room.'),
          onTheBill(
            file,
            lines.length > 0
              ? `It cannot be applied to other heads, yet it was taken from ${cutsOn(lines)}`
              : `It cannot be applied to ${listOf(names)}, which are payable without scaling`,
          ),
          ...recomputed(audit, file),
        ];
      },
    },
    {
      name: 'that the room rent was scaled by too much',
      echo: /calculat|ratio|comput/i,
      make(file, audit) {
        const lines = contestedLines(audit, 'scaled');
        if (lines.length === 0) return [];
        const excess = listOf(
          lines.map(({ item, shares }) => `${midSentence(item)} by ${formatRupees(shares.contestable)}`),
        );
        return [
          ...rentAgainstLimit(file, audit),
          onTheBill(file, `At that ratio, the proportionate deduction is too high on ${excess}`),
          ...recomputed(audit, file),
        ];
      },
    },
    {
      name: 'that no room of the eligible class was free',
      echo: /availab|vacan|occupied/i,
      supporting: true,
      make: (file) =>
        concluding(quoted(file.first('room_unavailable')), said("The room was therefore not the patient's choice.")),
    },
  ],
  need: 'the heads of the bill that were scaled with the room rent and should not have been, with the sum cut from each',
  contests: (file, audit) => (audit && canBeWorkedOut(audit) ? auditedSum(audit) : wronglyScaled(file)),
};
