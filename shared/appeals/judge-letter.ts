import { hasWon, isUnreleasedWin, type Outcome } from '../claims/outcome';
import { factsOn, PARTLY_READ } from '../documents/facts/fact';
import { findInstruction } from '../documents/facts/planted-instructions';
import { phrases } from '../text/phrases';
import { overlaps } from '../text/spans';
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

const leansOnUnread = ({ sentences }: Assertions['trace']) =>
  sentences.some(({ statements }) => statements.some(({ result, about }) => result === 'unread' && about !== 'paper'));

const OF_THE_PATIENT = phrases('s?he|his|her|patient (?:was|had|has|is|did)');

/** Plain words about the patient may give the tracer nothing to hold. They are no fault, and no paper vouches for them. */
function tellsWithNoPaper({ trace }: Assertions): boolean {
  const borne = trace.sentences.filter(({ statements }) => statements.some(({ result }) => result === 'borne_out'));
  return trace.written.some(
    (sentence) => OF_THE_PATIENT.test(sentence.text) && !borne.some((one) => overlaps(one, sentence)),
  );
}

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

function decide(
  findings: Finding[],
  wins: Outcome[],
  assertions: Assertions,
  brief: Brief,
): Pick<Review, 'verdict' | 'summary' | 'isVerified'> {
  const { gaps, trace } = assertions;
  const payer = nameOfPayer(brief.payer);
  if (findings[0])
    return {
      verdict: brief.isUntouched && findings[0].code !== 'fabrication' ? 'needs_review' : 'veto',
      summary: findings[0].message,
    };
  if (gaps.length > 0) return { verdict: 'needs_review', summary: 'The letter still has gaps to fill in.' };
  const [unread] = partlyRead(brief);
  if (unread) return { verdict: 'needs_review', summary: `${unread} A supervisor decides.` };
  const unverified = trace.sentences.find(isUnverified);
  if (unverified) return { verdict: 'needs_review', summary: whyUnverified(unverified, brief) };
  if (brief.doubted?.[0])
    return { verdict: 'needs_review', summary: `No paper bears out “${brief.doubted[0]}” A supervisor decides.` };
  const [doubt] = shortfallsOf(assertions, brief);
  if (doubt) return { verdict: 'needs_review', summary: `${doubt.message} A supervisor decides.` };
  const isVerified = !leansOnUnread(trace) && (brief.isUntouched || !tellsWithNoPaper(assertions));
  if (wins.length > 0) {
    return {
      isVerified,
      verdict: 'approve',
      summary: `This argument has won with ${payer}, and nothing in the packet is against it.`,
    };
  }
  if (brief.precedents.some(({ outcomes }) => outcomes.some(isUnreleasedWin))) {
    return {
      isVerified,
      verdict: 'needs_review',
      summary: 'Another desk has won on this ground, but has not released its argument: a supervisor decides.',
    };
  }
  const hasAnyWin = brief.precedents.some(({ outcomes }) => outcomes.some(hasWon));
  const record = hasAnyWin
    ? `it is not one that has won with ${payer}`
    : `no appeal on this ground has won with ${payer} yet`;
  return {
    isVerified,
    verdict: 'needs_review',
    summary: `The draft makes an argument, but ${record}: a supervisor decides.`,
  };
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
