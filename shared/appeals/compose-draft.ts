import type { DeductionAudit } from '../claims/deductions/audit-deductions';
import type { Outcome } from '../claims/outcome';
import type { Paise } from '../text/rupees';
import type { Reason } from '../vocabulary/reasons';
import { auditedSum, contestedLines, cutsOn, shortPayment } from './arguing/audited';
import { HEALTH_CIRCULAR, OMBUDSMAN_LIMIT_PAISE } from './arguing/regulations';
import { groundOf } from './grounds/grounds';
import { askedFor } from './grounds/missing-documents';
import { AppealFile } from './letter/appeal-file';
import { auditOf } from './letter/audit-of';
import { againstBulletin } from './letter/bulletin-terms';
import type { Draft, DraftRequest, DraftSentence } from './letter/draft';
import { openingOf, requestOf } from './letter/opening';
import { needed, type Point, said } from './letter/points';
import { withoutIdentity } from './letter/quoting';
import { canProve, choosePassages } from './passages/choose';
import { weave } from './passages/weave';
import { basisOf, guidingWins, winsBehind, wonInFull } from './past-wins';

/** A fourth argument on one ground dilutes the first three. */
const MAX_ARGUMENTS = 3;

const RESTS_ON_QUOTES = ' No known argument fits, so the letter quotes the papers: check that they answer the denial.';
const WHOLE_CUT = ' The bill does not show how much of the cut is right, so the letter contests all of it.';

interface Paragraph {
  points: Point[];
  wins?: Outcome[];
}

/** Answers one ground with the arguments that the facts support, those that have won most first. */
function answer(reason: Reason, request: DraftRequest, file: AppealFile, audit: DeductionAudit | null) {
  const ground = groundOf(reason);
  const wins = guidingWins(request, reason);
  const made = ground.arguments
    .map((argument) => ({ argument, points: argument.make?.(file, audit) ?? [], wins: winsBehind(argument, wins) }))
    .filter(({ points }) => points.length > 0);
  const main = made
    .filter(({ argument }) => !argument.follows)
    .sort((a, b) => wonInFull(b.wins) - wonInFull(a.wins) || b.wins.length - a.wins.length)
    .slice(0, MAX_ARGUMENTS);
  const passages = main.length > 0 ? [] : choosePassages(file, [reason]);
  const isOpen = passages.flat().some(({ quote }) => ground.openedBy?.test(quote));
  const against = main.length > 0 || isOpen ? null : (ground.against?.(file, audit) ?? null);
  const isRightlyCut = ground.contests !== undefined && Boolean(audit?.advice) && !isOpen;
  const restsOnQuotes = !against && !isRightlyCut && canProve(file, passages, reason);
  const isArgued = main.length > 0 || restsOnQuotes;
  const supporting = against ? [] : made.filter(({ argument }) => argument.follows);
  const needs = isArgued
    ? (ground.stillNeeds?.(file) ?? [])
    : [typeof ground.need === 'string' ? ground.need : ground.need(file)];
  const comesFirst = ({ points }: Paragraph) => restsOnQuotes && points.some(({ lead }) => lead);
  const paragraphs: Paragraph[] = [
    ...main,
    ...supporting.filter(comesFirst),
    { points: restsOnQuotes ? [said(ground.conclusion)] : [] },
    { points: needs.map(needed) },
    ...supporting.filter((each) => !comesFirst(each)),
  ];
  const isConceded =
    !isArgued && (against !== null || (ground.contests !== undefined && audit !== null && audit.totals.unclear === 0));
  const basis = basisOf([...main, ...supporting], wins, request) + (restsOnQuotes ? RESTS_ON_QUOTES : '');
  return { reason, paragraphs, against, isArgued, isConceded, basis };
}

function contestedSum(reasons: Reason[], file: AppealFile, audit: DeductionAudit | null): Paise | null {
  const { claimedPaise, approvedPaise } = file.claim;
  const short = claimedPaise === null ? null : claimedPaise - (approvedPaise ?? 0);
  const contests = reasons.map((reason) => groundOf(reason).contests);
  if (approvedPaise === 0 || (approvedPaise === null && file.claim.status !== 'partly_paid' && !audit)) return short;
  if (audit?.shares.contestable) return audit.shares.contestable;
  if (contests.length === 1 && contests[0]) return contests[0](file, audit);
  return auditedSum(audit) || (approvedPaise === null ? null : short);
}

/** Cuts that count in the sum contested although no ground speaks of them. */
function unexplainedCuts(audit: DeductionAudit | null, reasons: Reason[]): Point[] {
  if (!audit || !reasons.every((reason) => groundOf(reason).contests)) return [];
  const lines = contestedLines(audit, 'unexplained');
  return lines.length > 0
    ? [
        said(
          `No term of the policy is cited for the cut on ${cutsOn(lines)}, although ${HEALTH_CIRCULAR} requires one.`,
        ),
      ]
    : [];
}

/** Says each thing once, and names a document once for a run of quotations from it. */
function toSentences(paragraphs: Paragraph[], file: AppealFile): DraftSentence[][] {
  const seen = new Set<string>();
  const passages = paragraphs
    .flatMap(({ points }) => points)
    .filter(({ lead, evidence }) => lead && evidence.length > 1);
  const isInsideLongerQuote = ({ lead, evidence: [only, another] }: Point) =>
    !another &&
    passages.some((passage) => passage.lead === lead && passage.evidence.some(({ quote }) => quote === only?.quote));
  return paragraphs
    .map(({ points, wins = [] }) =>
      points
        .filter((point) => !isInsideLongerQuote(point) && !seen.has(point.text) && seen.add(point.text))
        .map(({ text, lead, evidence }, index, kept) => ({
          text: withoutIdentity(
            lead && kept[index - 1]?.lead === lead ? text.replace(lead, 'Further:') : text,
            file.claim,
          ),
          evidence: evidence.map((item) => ({ ...item, quote: withoutIdentity(item.quote, file.claim) })),
          claimNumbers: wins.map(({ claimNumber }) => claimNumber),
          proofCount: wonInFull(wins),
        })),
    )
    .filter((sentences) => sentences.length > 0);
}

/** The body of a letter, from this patient's facts alone. Past wins choose the argument and lend it nothing else. */
export function composeDraft(request: DraftRequest): Draft {
  const { kind, claim, reason, enclosures, bulletins } = request;
  const file = new AppealFile(claim, enclosures);
  const audit = claim.approvedPaise || request.bill?.lines ? auditOf(file, request.bill) : null;
  const asksForPapers = kind === 'query_reply' && askedFor(file).length > 0;
  const raised = new Set<Reason>([
    reason,
    ...claim.reasons.filter((other) => other !== 'other'),
    ...(asksForPapers ? ['missing_documents' as const] : []),
  ]);
  const all = [...raised].map((each) => answer(each, request, file, audit));
  // A cut that is right is left alone, so long as another part of the decision is worth contesting.
  const answers = all.some(({ isArgued }) => isArgued)
    ? all.filter((each) => !(each.isConceded && groundOf(each.reason).contests))
    : all;
  const reasons = answers.map((each) => each.reason);
  const isArgued = answers.some((each) => each.isArgued);
  const isUnworked = audit?.shares.contestable === null && audit.totals.contestable === 0;
  const worked = isUnworked && !isArgued ? null : contestedSum(reasons, file, audit);
  const contested = worked || (isArgued && shortPayment(file)) || worked;
  const contestsWholeCut = isArgued && Boolean(contested) && (!worked || (isUnworked && worked === shortPayment(file)));
  const opening = openingOf(kind, file, contested);
  const { woven, rest } = weave(
    answers.flatMap(({ paragraphs }) => paragraphs),
    choosePassages(
      file,
      answers.flatMap((each) => (each.isConceded ? [] : each.reason)),
    ),
    opening.flat(),
  );
  const compliance = bulletins.map((bulletin) => againstBulletin(file, bulletin));

  const sentences = toSentences(
    [
      ...opening.map((points) => ({ points })),
      // A reply first says what it encloses; an appeal gives the facts before it reasons from them.
      ...woven.toSpliced(reasons[0] === 'missing_documents' ? 1 : 0, 0, { points: rest }),
      { points: unexplainedCuts(audit, reasons) },
      ...compliance,
      { points: requestOf(kind, file, contested) },
    ],
    file,
  );

  const against =
    answers.find((each) => each.against)?.against ?? compliance.find(({ shortfall }) => shortfall)?.shortfall;
  const isOverLimit = kind === 'ombudsman' && (contested ?? 0) > OMBUDSMAN_LIMIT_PAISE;
  const advice =
    (answers.every(({ isConceded }) => isConceded) && audit?.advice) ||
    (against &&
      withoutIdentity(`Do not appeal on these documents: ${against}${against.endsWith('”') ? '' : '.'}`, claim)) ||
    (isOverLimit && 'The Ombudsman can award at most ₹50 lakh, which is less than the sum contested.');

  return {
    text: sentences.map((paragraph) => paragraph.map(({ text }) => text).join(' ')).join('\n\n'),
    sentences: sentences.flat(),
    basis: (answers[0]?.basis ?? '') + (contestsWholeCut ? WHOLE_CUT : ''),
    advice: advice || null,
  };
}
