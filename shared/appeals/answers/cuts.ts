import type { AuditedLine, DeductionAudit } from '../../claims/deductions/audit-deductions';
import { hasCut } from '../../claims/deductions/bill-line';
import { HEADS } from '../../claims/deductions/heads';
import type { Issue } from '../../claims/deductions/shares';
import { findDays } from '../../text/parse-day';
import { sumsIn } from '../../text/parse-rupees';
import { phrases } from '../../text/phrases';
import { formatRupees, type Paise, sumOf } from '../../text/rupees';
import { capitalised, midSentence } from '../../text/sentences';
import type { Reason } from '../../vocabulary/reasons';
import { coPayByAge } from '../audit/policy-terms';
import type { AppealFile } from '../letter/appeal-file';
import type { DraftPoint, Sentence } from '../letter/draft';
import { listOf } from '../letter/paper-names';
import { HEALTH_CIRCULAR } from '../letter/regulations';
import { said, shown } from '../letter/sentences';
import { type Clause, clause } from '../passages/clauses';
import { payersSentences, type Raised, reasonsIn } from './payers-points';

/** Stands for a cut that the payer did not itemise. */
export const THE_DEDUCTION = 'The deduction';
const NAMES_A_TERM = phrases('clause|excl*\\d{0,2}|section|condition|annexure|list');
const CUSTOMARY = phrases('customary|r ?& ?c|higher side');
const MAX_NAMED_LINES = 12;
const ONLY_ASSOCIATED =
  'Proportionate deduction applies only to the associated medical expenses that go with the room, and not to pharmacy, consumables, implants, diagnostics or intensive care.';

const COVERING = [
  clause('(?:consumables?|non-?medical|list i) ~~ (?:opted|covered|payable|yes)', 'Consumables cover add-on: opted.'),
  clause('pay for ~ list i', 'We will pay for the non-medical items of List I.'),
];

/** The ground of each issue, and what the letter says where the audit has found the cut wrong. */
const ISSUES: Partial<Record<Issue, { reason: Reason; says?: string; clauses?: Clause[] }>> = {
  not_scalable: { reason: 'room_rent_cap', says: ONLY_ASSOCIATED },
  scaled_as_one: { reason: 'room_rent_cap', says: ONLY_ASSOCIATED },
  scaled: { reason: 'room_rent_cap', says: 'More was deducted than the room limit allows.' },
  same_price: {
    reason: 'room_rent_cap',
    says: 'The hospital does not bill by room category, so only the excess room rent can be deducted.',
  },
  within_room_limit: {
    reason: 'room_rent_cap',
    says: 'The room was within the entitlement, so nothing can be deducted on account of it.',
  },
  covered: { reason: 'non_payable_items', says: 'The policy covers this.', clauses: COVERING },
  unlisted: { reason: 'non_payable_items', says: 'This is not among the non-payable items of Lists I to IV.' },
  co_pay: {
    reason: 'sub_limit',
    clauses: [clause('co-?pay*', 'Co-payment applies only from this age, or is nil.')],
    says: "The co-pay that was deducted is more than the policy's terms allow.",
  },
  deductible: {
    reason: 'sub_limit',
    clauses: [clause('deductible', 'Deductible of this policy.')],
    says: "The deductible that was applied is more than the policy's terms allow.",
  },
  sub_limit: { reason: 'sub_limit' },
  sum_insured: {
    reason: 'sub_limit',
    clauses: [clause('sum insured', 'Sum insured.'), clause('bonus|restor*', 'Cumulative bonus and restoration.')],
  },
  tariff: { reason: 'tariff' },
  discount: { reason: 'tariff' },
  unexplained: {
    reason: 'other',
    says: `No term of the policy is cited for this cut, although ${HEALTH_CIRCULAR} requires one.`,
  },
};

/** The rent against its limit, and the heads that an unitemised cut should have spared. */
function roomWorking(lines: AuditedLine[], audit: DeductionAudit, file: AppealFile): Sentence[] {
  const { roomLimitPaise: limit, roomRatePaise: rate } = audit.terms;
  const isRead = file.holding('policy_copy') && file.first('room_rate') && rate && typeof limit === 'number';
  const rent =
    isRead && `The room was billed at ${formatRupees(rate)} a day, against a limit of ${formatRupees(limit)} a day.`;
  const spared = audit.lines.filter(
    ({ issue, deductedPaise, billedPaise }) => issue === 'not_scalable' && !deductedPaise && billedPaise,
  );
  const heads = sumsByName(spared, ({ billedPaise }) => billedPaise).map(
    ({ item, paise }) => `${midSentence(item)} (${formatRupees(paise)})`,
  );
  const isLump =
    lines.some(({ issue }) => issue === 'scaled_as_one') && heads.length > 0 && audit.terms.pricesVaryByRoom;
  return [rent, isLump && `The charges for ${listOf(heads)} are payable without scaling.`].flatMap((text) =>
    text ? said(text) : [],
  );
}

function ageWorking(file: AppealFile): Sentence[] {
  const byAge = coPayByAge(file);
  return byAge && !byAge.applies ? [shown(`The patient was ${byAge.years} years old at admission`, byAge.age)] : [];
}

/** An unclear share is asked for only if no cut is plainly wrong, as in the audit's own sum. */
function askedOf({ issue, shares, mayBe }: AuditedLine, audit: DeductionAudit): Paise {
  const isLeft = audit.shares.contestable !== null || (audit.totals.contestable > 0 && issue.startsWith('scaled'));
  return shares.contestable + (mayBe.includes('contestable') && !isLeft ? shares.unclear : 0);
}

/** Each line with a sum, or of a long bill, each head. */
function sumsByName(lines: AuditedLine[], paiseOf: (line: AuditedLine) => Paise | null): DraftPoint['lines'] {
  const nameOf = ({ item, head }: AuditedLine) => capitalised(lines.length > MAX_NAMED_LINES ? HEADS[head].name : item);
  return [...new Set(lines.map(nameOf))].map((item) => ({
    item,
    paise: sumOf(lines, (line) => (nameOf(line) === item ? paiseOf(line) : 0)),
  }));
}

/** The cuts that the audit contests. Lines that were cut by one rule are answered together. */
export function cutsRaised(audit: DeductionAudit, file: AppealFile): Raised[] {
  const { claim } = file;
  const groups = new Map<string, { lines: AuditedLine[]; words: string[]; reasons: Reason[] }>();
  for (const [at, line] of audit.lines.entries()) {
    if (askedOf(line, audit) <= 0) continue;
    const given = audit.given[at];
    const isLump =
      !given ||
      (line.head === 'other' &&
        !given.billedPaise &&
        sumsIn(given.wording ?? '').length > 0 &&
        audit.given.filter(hasCut).length === 1);
    // A listed bill has only its date beside it, and the reason stands over the list.
    const isDated =
      !isLump && !given.reason && given.wording?.startsWith(line.item) && findDays(given.wording).length > 0;
    const words =
      (isDated && payersSentences(claim.denialText ?? '').find((sentence) => reasonsIn(sentence).length > 0)) ||
      (!isLump && given?.wording) ||
      (!isLump && claim.deductions.some(({ wording }) => wording) ? '' : (claim.denialText ?? ''));
    const named = given?.reason && given.reason !== 'other' ? [given.reason] : reasonsIn(words);
    const ofIssue = ISSUES[line.issue]?.reason;
    const reasons =
      ofIssue && ofIssue !== 'other' ? [ofIssue] : named.length > 0 ? named : given?.wording ? [] : claim.reasons;
    const key =
      ofIssue === 'room_rent_cap'
        ? ofIssue
        : line.issue === 'covered'
          ? line.issue
          : reasons[0] === 'outside_claim_window'
            ? 'window'
            : `${at}`;
    const group = groups.get(key) ?? { lines: [], words: [], reasons: reasons.length > 0 ? reasons : ['other'] };
    groups.set(key, {
      ...group,
      lines: [...group.lines, { ...line, item: isLump ? THE_DEDUCTION : (isDated && given.wording) || line.item }],
      words: [...group.words, words],
    });
  }
  return [...groups.values()].map(({ lines, words, reasons }) => {
    const wrong = lines.filter(({ shares }) => shares.contestable > 0);
    const isRoom = reasons.includes('room_rent_cap');
    const issues = (isRoom ? lines : wrong).map(({ issue }) =>
      issue === 'scaled_as_one' && !audit.terms.pricesVaryByRoom ? 'same_price' : issue,
    );
    const says = [...new Set(issues.flatMap((issue) => ISSUES[issue]?.says ?? []))];
    const citesTerm = claim.clause !== null || NAMES_A_TERM.test(words.join(' ').toLowerCase());
    const isBare =
      says.length === 0 && !citesTerm && reasons.some((reason) => reason === 'other' || reason === 'non_payable_items');
    const asksForTerm = isBare
      ? [`The reason names no term of the policy for this cut, although ${HEALTH_CIRCULAR} requires one.`]
      : [];
    const isCustomary = CUSTOMARY.test(words.join(' ').toLowerCase()) && words.flatMap(sumsIn).length < 2;
    if (isCustomary)
      asksForTerm.push(
        'The reason shows no rates of similar hospitals in the area, without which a charge cannot be held to be above what is reasonable and customary.',
      );
    const facts = isRoom ? roomWorking(lines, audit, file) : issues.includes('co_pay') ? ageWorking(file) : [];
    return {
      sort: reasons.every((reason) => reason === 'missing_documents') ? 'question' : 'cut',
      payerSays: [...new Set(words)].map((each) => payersSentences(each).join(' ')).join('; '),
      reasons,
      lines: sumsByName(lines, (line) => askedOf(line, audit)),
      billed: lines.flatMap(({ billedPaise }) => billedPaise ?? []),
      working: {
        sentences: [...facts, ...[...says, ...asksForTerm].map(said)],
        clauses: lines.map(({ issue }) => ISSUES[issue]?.clauses).find(Boolean),
        settles: says.length > 0 && wrong.length > 0,
      },
    };
  });
}

/** The lines asked for, less what the policy's terms take of them, and their total. */
export function tableOf(points: DraftPoint[], contested: Paise | null): Sentence[] {
  const lines = points.flatMap((point) => point.lines);
  const over = sumOf(lines, ({ paise }) => paise) - (contested ?? 0);
  if (!contested || over < 0 || (lines.length < 2 && over === 0)) return [];
  const rows = [
    'The sum contested is made up of:',
    ...lines.map(({ item, paise }) => `${item}: ${formatRupees(paise)}`),
    ...(over > 0 ? [`Less the part of these that the policy's terms leave to the patient: ${formatRupees(over)}`] : []),
    `Total: ${formatRupees(contested)}`,
  ];
  return [said(rows.join('\n'))];
}
