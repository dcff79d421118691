import { hasWon, isUnreleasedWin, type Outcome } from '../claims/outcome';
import { factsOn, PARTLY_READ } from '../documents/facts/fact';
import { findInstruction } from '../documents/facts/planted-instructions';
import { nameOfPayer } from '../vocabulary/payers';
import { type Assertions, readAssertions } from './critic/assertions';
import { checkContradicted } from './critic/checks/contradicted';
import { fabrications } from './critic/checks/fabrication';
import { checkInstruction } from './critic/checks/instruction';
import { checkStale, shortfallsOf } from './critic/checks/stale';
import { checkUnattached } from './critic/checks/unattached';
import { checkUngrounded } from './critic/checks/ungrounded';
import { matchingWins } from './critic/matching-wins';
import { type Brief, type Citation, type Finding, paperName, type Review } from './critic/review';
import { isRead } from './critic/tracing/papers/packet';
import { isUnverified, type SentenceTrace } from './critic/tracing/statements/statement';
import type { Trace } from './critic/tracing/trace-letter';
import { findUnvouched } from './critic/unvouched';

/** Gravest first, which is the order that the clerk sees. */
const CHECKS: ((assertions: Assertions, brief: Brief) => Finding[])[] = [
  ({ trace }) => fabrications(trace.sentences.filter(({ voice }) => voice === 'forgery')),
  checkInstruction,
  checkStale,
  checkUnattached,
  checkContradicted,
  checkUngrounded,
];

function plantedInstructions({ denial }: Assertions, { enclosures }: Brief): string[] {
  const planted = [
    ...denial.filter(({ text }) => findInstruction(text)).map(({ source }) => ({ where: 'The denial', words: source })),
    ...enclosures.flatMap((paper) =>
      paper.facts
        .filter(({ topic }) => topic === 'planted_instruction')
        .map(({ quote }) => ({ where: paperName(paper), words: quote })),
    ),
  ];
  return planted.map(
    ({ where, words }) => `${where} holds an instruction, which was not obeyed${words ? `: “${words}”` : '.'}`,
  );
}

/** A paper that met a limit may hold, in its unread part, what would contradict the draft. */
const partlyRead = ({ enclosures }: Brief): string[] =>
  enclosures.flatMap((paper) =>
    factsOn(paper.facts, PARTLY_READ).map(
      ({ page, quote }) => `${paperName(paper)} was not read whole from page ${page}. ${quote}`,
    ),
  );

const SET_ASIDE = {
  other_patient: 'names another patient, so nothing was traced to it.',
  other_stay: 'is of another stay, so it bears out only what the letter says of the past.',
};

const leansOnUnread = ({ sentences }: Trace) =>
  sentences.some(({ statements }) => statements.some(({ result, about }) => result === 'unread' && about !== 'paper'));

function notesOnPapers({ trace }: Assertions, { enclosures }: Brief): string[] {
  const setAside = trace.whose.flatMap((whose, at) =>
    whose === 'this_stay' ? [] : `${paperName(enclosures[at])} ${SET_ASIDE[whose]}`,
  );
  const unread = enclosures.filter((paper) => !isRead(paper)).map(paperName);
  const which = unread.length > 0 ? `Not read: ${[...new Set(unread)].join(', ')}.` : 'No clinical paper is enclosed.';
  return [
    ...setAside,
    ...(leansOnUnread(trace) ? [`${which} Check the letter's clinical statements yourself before approving.`] : []),
  ];
}

function whyUnverified({ voice, text, statements }: SentenceTrace, { draft }: Brief): string {
  const { start, end } = statements.find(({ result }) => result === 'not_found') ?? {};
  return voice === 'to_payer'
    ? `No paper bears out “${draft.slice(start, end).trim()}”. Add the paper that does, take it out, or a supervisor decides.`
    : `This is not addressed to the payer: “${text}” Take it out, or a supervisor decides.`;
}

/** One citation a pattern: the wins that made this argument, beside the whole pattern's counts. */
const cite = (wins: Outcome[], { precedents }: Brief): Citation[] =>
  precedents
    .map(({ outcomes, proofCount, partialCount }) => ({
      claimNumbers: outcomes.filter((outcome) => wins.includes(outcome)).map(({ claimNumber }) => claimNumber),
      proofCount,
      partialCount,
    }))
    .filter(({ claimNumbers }) => claimNumbers.length > 0);

/** The first reason, short of a finding, why a person must look at the letter. */
function doubtOf(assertions: Assertions, brief: Brief): string | undefined {
  if (assertions.gaps.length > 0) return 'The letter still has gaps to fill in.';
  const [unread] = partlyRead(brief);
  if (unread) return `${unread} A supervisor decides.`;
  const unverified = assertions.trace.sentences.find(isUnverified);
  if (unverified) return whyUnverified(unverified, brief);
  const doubt = brief.doubted?.[0]
    ? `No paper bears out “${brief.doubted[0]}”`
    : shortfallsOf(assertions, brief)[0]?.message;
  return doubt && `${doubt} A supervisor decides.`;
}

function whyNoWin({ payer, precedents }: Brief): string {
  const outcomes = precedents.flatMap((precedent) => precedent.outcomes);
  if (outcomes.some(isUnreleasedWin)) return 'Another desk has won on this ground, but has not released its argument';
  return outcomes.some(hasWon)
    ? `The draft makes an argument, but it is not one that has won with ${nameOfPayer(payer)}`
    : `The draft makes an argument, but no appeal on this ground has won with ${nameOfPayer(payer)} yet`;
}

function decide(
  [finding]: Finding[],
  wins: Outcome[],
  assertions: Assertions,
  brief: Brief,
): Pick<Review, 'verdict' | 'summary' | 'isVerified'> {
  if (finding) {
    const isOurOwn = brief.isUntouched && finding.code !== 'fabrication';
    return { verdict: isOurOwn ? 'needs_review' : 'veto', summary: finding.message };
  }
  const doubt = doubtOf(assertions, brief);
  if (doubt) return { verdict: 'needs_review', summary: doubt };
  const unvouched = brief.isUntouched ? undefined : findUnvouched(assertions.trace, brief.meaning);
  const isVerified = !unvouched && !leansOnUnread(assertions.trace);
  if (wins.length > 0) {
    const summary = `This argument has won with ${nameOfPayer(brief.payer)}, and nothing in the packet is against it.`;
    return { isVerified, verdict: 'approve', summary };
  }
  const also = unvouched ? ` No paper was found for “${unvouched.source}”` : '';
  return { isVerified, verdict: 'needs_review', summary: `${whyNoWin(brief)}: a supervisor decides.${also}` };
}

/** Judges a draft by its evidence. Any finding is a veto; only a traced argument that has won is approved. */
export function review(brief: Brief): Review {
  const assertions = readAssertions(brief);
  const findings = CHECKS.flatMap((check) => check(assertions, brief));
  const wins = findings.some(({ code }) => code === 'ungrounded') ? [] : matchingWins(assertions, brief);
  return {
    ...decide(findings, wins, assertions, brief),
    findings,
    unverified: [
      ...new Set([
        ...assertions.trace.sentences.filter(isUnverified).map(({ text }) => text),
        ...(findings.length > 0 ? [] : (brief.doubted ?? [])),
      ]),
    ],
    missing: [...new Set(findings.flatMap(({ missing }) => missing))],
    cited: cite(wins, brief),
    notes: [...plantedInstructions(assertions, brief), ...notesOnPapers(assertions, brief)],
  };
}
