import type { DeductionAudit } from '../../claims/deductions/audit-deductions';
import { HEADS, type Head, headOf } from '../../claims/deductions/heads';
import { DEFAULT_TERMS, roomRatio } from '../../claims/deductions/policy-terms';
import { toWholeRupee } from '../../claims/deductions/shares';
import { NOT } from '../../text/negation';
import { sumsIn } from '../../text/parse-rupees';
import { anyOf, phrases } from '../../text/phrases';
import { formatRupees } from '../../text/rupees';
import { auditedSum, contestedLines, cutsOn, onTheBill, shortPayment, withSums } from '../arguing/audited';
import { MISCALCULATED, NO_SUCH_TERM, PRE_APPROVED } from '../arguing/common-arguments';
import { concluding, type Ground } from '../arguing/ground';
import type { AppealFile, Found } from '../letter/appeal-file';
import { listOf, midSentence, type Point, quoted, said, shown } from '../letter/points';
import { BILLS } from '../letter/settlement-lines';
import { roomRateOf, termsOf } from '../letter/terms-of';

const NEVER_SCALED: Head[] = ['pharmacy', 'consumables', 'implant', 'diagnostics', 'icu'];

const termsIn = (file: AppealFile, audit: DeductionAudit | null) =>
  audit?.terms ?? { ...DEFAULT_TERMS, ...termsOf(file) };

const hasNothingToContest = (audit: DeductionAudit | null) => Boolean(audit?.advice);

/** The bill has intensive care and no room at all, so no cut for the room can be right. */
function intensiveCareOnly(file: AppealFile): Found | undefined {
  const charges = file.all('charge', BILLS);
  const rowOf = (head: Head) => charges.find(({ quote }) => headOf(quote) === head);
  const mayBeRoom = charges.some(({ quote }) => headOf(quote) === 'other' && /day|night|[x×@]\W{0,5}\d/i.test(quote));
  return rowOf('room') || mayBeRoom ? undefined : rowOf('icu');
}

function rentAgainstLimit(file: AppealFile, audit: DeductionAudit | null): Point[] {
  const { roomLimitPaise: limit, roomRatePaise: rate } = termsIn(file, audit);
  if (limit === 'none') return quoted(file.first('no_room_limit'));
  if (!limit || !rate) return [];
  const source = file.first('room_limit', ['policy_copy']) ?? file.first('room_limit_percent', ['policy_copy']);
  const [percent, insured] = [
    file.first('room_limit_percent', ['policy_copy']),
    file.first('sum_insured', ['policy_copy']),
  ];
  const isDerived = percent && insured && (Number(insured.value) * Number(percent.value)) / 100 === limit;
  const derivation = isDerived
    ? `, which is ${percent.value}% of this policy's sum insured of ${formatRupees(Number(insured.value))}`
    : '';
  return [
    shown(
      `The room was billed at ${formatRupees(rate)} a day, against a limit of ${formatRupees(limit)} a day${derivation}`,
      roomRateOf(file),
      source,
    ),
  ];
}

const isWithinLimit = (file: AppealFile, audit: DeductionAudit | null) => roomRatio(termsIn(file, audit)) === 1;

function recomputed(audit: DeductionAudit | null, { claim }: AppealFile): Point[] {
  if (!audit?.payablePaise || !claim.approvedPaise || !audit.shares.contestable) return [];
  const afterCoPay = audit.lines.some(({ head }) => head === 'co_pay') ? ' after co-pay' : '';
  return [
    said(
      `Correctly worked, the sum payable${afterCoPay} is ${formatRupees(audit.payablePaise)}, against the ${formatRupees(claim.approvedPaise)} approved.`,
    ),
  ];
}

const FRACTIONS = { half: 1 / 2, third: 1 / 3, quarter: 1 / 4, fourth: 1 / 4, fifth: 1 / 5 };
const SHARE_TOLERANCE = 0.005;

/** The share that was paid, when the payer's own words give that same share: then it scaled the whole bill by it. */
function shareOfWholeBill({ claim, denial }: AppealFile): number | null {
  if (!claim.claimedPaise || !claim.approvedPaise) return null;
  const paid = claim.approvedPaise / claim.claimedPaise;
  const rents = sumsIn(denial).filter((sum) => sum !== claim.claimedPaise);
  const stated = [
    ...[...denial.matchAll(/([\d.]+) ?(?:%|per ?cent)/g)].map(([, percent]) => Number(percent) / 100),
    ...Object.entries(FRACTIONS).flatMap(([word, share]) => (denial.includes(word) ? share : [])),
    ...rents.flatMap((limit) => rents.map((rent) => limit / rent)),
  ];
  return stated.some((share) => [paid, 1 - paid].some((part) => Math.abs(part - share) < SHARE_TOLERANCE))
    ? paid
    : null;
}

/** Where the audit could work nothing: the cut on the heads that may not be scaled, if the payment shows that all were. */
function wronglyScaled(file: AppealFile, audit: DeductionAudit | null): number | null {
  const terms = termsIn(file, audit);
  const ratio = roomRatio(terms) ?? shareOfWholeBill(file);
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

const SPARED = anyOf(
  'pharmacy|medicines?|medications?|drugs?|dawai*|implants?|diagnostics?|investigations?|lab|tests|consumables|devices?|stents?|mesh|scans?',
);
const SCALED = anyOf(
  'proportion*|pro-? ?rat*|scal*|ratio|cut|deduct*|reduc*|associated|room[- ]linked|slash*|trim*|kaat*|kat*|haircut|shav*|percentage',
);
const ROOM = anyOf('rooms?|wards?|beds?|class|category|categories|accommodation');

export const ROOM_RENT: Ground = {
  arguments: [
    {
      name: 'that the stay was in intensive care, and not in a room',
      says: phrases('[mis]?icu|iccu|ccu|intensive care|critical care'),
      isEvidence: true,
      make: (file) =>
        concluding(
          quoted(intensiveCareOnly(file)),
          said('That is a charge for intensive care, to which a limit on room rent does not apply.'),
        ),
    },
    {
      name: "that the room was within the policy's limit",
      echo: /within (?:the )?(?:eligib|limit|entitle)|no (?:room|cap)|entitled/i,
      make: (file, audit) =>
        isWithinLimit(file, audit)
          ? [
              ...rentAgainstLimit(file, audit),
              said('The room was within the entitlement, so nothing can be deducted on account of it.'),
            ]
          : [],
    },
    {
      name: 'that prices do not vary by room class',
      hints: phrases(
        'same|exactly|whether|whichever|general|deluxe|suite|surgeon|theatre|fees?|rates?|pays?|only the|difference|extra rent|price',
      ),
      says: phrases(
        `${NOT} ~ differential|differential ~ ${NOT}|(?:same|uniform*|identical|flat|one|single|common|fixed|equal*|alike) ~~ (?:all|every|any|whichever|whatever|irrespective|regardless|across|each|no matter|har|sab*) ~ ${ROOM}`,
        `(?:all|every|whichever|whatever|irrespective|regardless|across|har|sab*) ~ ${ROOM} ~~ (?:same|uniform|identical|alike)|(?:same|identical) ~ (?:whether|in (?:the )?general)`,
        `(?:fees?|rates?|tariff|prices?|charges|billing) (?:\\w+ ){0,3}${NOT} (?:\\w+ )?(?:vary|varies|differ*|change|depend*|linked|go up|rise|graded)|not (?:charge|bill|price) ~ (?:by|according to|as per|differently|more)`,
      ),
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
      hints: phrases(
        'only|heads|whole bill|entire bill|room[- ]linked|associated|nursing|scal*|ratio|cost the same|chemist|tablets|strip',
      ),
      says: phrases(SPARED),
      given: phrases(SCALED, `${NOT} ~ (?:depend|vary|change|link)*|exempt*|in full`),
      echo: /pharmac|implant|diagnostic|medicines|consumable|associated medical|\bicu\b/i,
      make(file, audit) {
        if (isWithinLimit(file, audit) || hasNothingToContest(audit) || intensiveCareOnly(file)) return [];
        const { scaledHeads } = termsIn(file, audit);
        const lines = contestedLines(audit, 'not_scalable');
        const spared = (audit?.lines ?? []).filter(({ issue }) => issue === 'not_scalable');
        const named = [...file.all('charge', BILLS).map(({ quote }) => quote), ...file.denial.split(/,| and /)].map(
          headOf,
        );
        const heads = named.filter((head) => NEVER_SCALED.includes(head) && !scaledHeads.includes(head));
        const billed = withSums(
          spared.filter(({ billedPaise }) => billedPaise),
          ({ billedPaise }) => billedPaise,
        );
        const names = billed.length > 0 ? billed : heads.map((head) => midSentence(HEADS[head].name));
        if (
          lines.length === 0 &&
          (names.length === 0 ||
            (audit && contestedLines(audit, 'scaled_as_one').length === 0 && audit.totals.unclear === 0))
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
      ...MISCALCULATED,
      name: 'that the room rent was scaled by too much',
      make(file, audit) {
        const lines = contestedLines(audit, 'scaled');
        if (lines.length === 0) return [];
        const excess = listOf(withSums(lines, ({ shares }) => shares.contestable));
        return [
          ...rentAgainstLimit(file, audit),
          onTheBill(file, `At that ratio, too much was deducted from ${excess}`),
          ...recomputed(audit, file),
        ];
      },
    },
    {
      name: 'that no room of the eligible class was free',
      hints: phrases(
        'full|occupied|vacant|free|choice|chose|choose|only (?:bed|room)|that (?:night|day)|shared|sharing|had to|forced|upgrade*',
      ),
      says: phrases(
        `${NOT} ~~ (?:available|vacant|free|vacancy|khali)|(?:non-?|un)availab*|${ROOM} ~ (?:full|all (?:occupied|taken)|were (?:occupied|taken))`,
      ),
      follows: true,
      make: (file) =>
        concluding(quoted(file.first('room_unavailable')), said("The room was therefore not the patient's choice.")),
    },
    {
      name: 'that isolation was medically needed',
      says: phrases('isolat*|barrier nursing|neutropeni*'),
      isEvidence: true,
    },
    {
      name: 'that the room was within the entitlement',
      says: phrases(
        `(?:within|under|below|inside) (?:\\w+ ){0,3}(?:eligib*|entitle*|limit|cap)|(?:entitled|eligible) (?:to|for) ~ (?:single|private|any)|(?:policy|schedule|plan) ~ (?:allows?|permits?|covers|gives) ~ (?:single|private|any room)`,
      ),
      isEvidence: true,
    },
    { name: 'that a package is not scaled', says: phrases('package') },
    NO_SUCH_TERM,
    PRE_APPROVED,
  ],
  subject: phrases('rooms?|rent|proportion*|ward|icu|pro-? ?rat*'),
  advice: 'Name the heads that may not be scaled, or show that charges do not vary with the room.',
  provenBy: ['policy_copy', 'tariff_card', 'doctor_certificate'],
  supportedBy: [],
  telling: /room|\bi?[ct]?cu\b|\bhdu\b|intensive|isolat|proportion|pro.?rata|associated|actuals/i,
  conclusion: 'These terms do not support the deduction as it was made.',
  need: 'the heads of the bill that were scaled with the room rent and should not have been, with the sum cut from each',
  contests(file, audit) {
    if (intensiveCareOnly(file)) return shortPayment(file);
    return audit?.totals.contestable || audit?.advice ? auditedSum(audit) : wronglyScaled(file, audit);
  },
};
