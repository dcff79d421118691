import { hasWon, isUnreleasedWin, type Outcome } from '../claims/outcome';
import { factsOn, PARTLY_READ } from '../documents/facts/fact';
import { findInstruction } from '../documents/facts/planted-instructions';
import { DOCUMENT_KINDS } from '../vocabulary/document-kinds';
import { PAYERS } from '../vocabulary/payers';
import { type Assertions, readAssertions } from './critic/assertions';
import { checkContradicted } from './critic/checks/contradicted';
import { checkFabrication } from './critic/checks/fabrication';
import { checkInstruction } from './critic/checks/instruction';
import { checkStale } from './critic/checks/stale';
import { checkUnattached } from './critic/checks/unattached';
import { checkUngrounded } from './critic/checks/ungrounded';
import { matchingWins } from './critic/matching-wins';
import { findAside } from './critic/reading/asides';
import type { Brief, Citation, Finding, Review } from './critic/review';

/** Gravest first, which is the order that the clerk sees. */
const CHECKS: ((assertions: Assertions, brief: Brief) => Finding[])[] = [
  checkFabrication,
  checkInstruction,
  checkStale,
  checkUnattached,
  checkContradicted,
  checkUngrounded,
];

function plantedInstructions({ denial }: Assertions, { enclosures }: Brief): string[] {
  const planted = [
    ...denial.filter(({ text }) => findInstruction(text)).map(({ source }) => ({ where: 'The denial', words: source })),
    ...enclosures.flatMap(({ kinds: [kind], facts }) =>
      facts
        .filter(({ topic }) => topic === 'planted_instruction')
        .map(({ quote }) => ({ where: kind ? DOCUMENT_KINDS[kind].name : 'An enclosure', words: quote })),
    ),
  ];
  return planted.map(
    ({ where, words }) => `${where} holds an instruction, which was not obeyed${words ? `: “${words}”` : '.'}`,
  );
}

/** A paper that met a limit may hold, in its unread part, what would contradict the draft. */
const partlyRead = ({ enclosures }: Brief): string[] =>
  enclosures.flatMap(({ kinds: [kind], facts }) =>
    factsOn(facts, PARTLY_READ).map(
      ({ page, quote }) =>
        `${kind ? DOCUMENT_KINDS[kind].name : 'An enclosure'} was not read whole from page ${page}. ${quote}`,
    ),
  );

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
  { gaps, written }: Assertions,
  brief: Brief,
): Pick<Review, 'verdict' | 'summary'> {
  const payer = PAYERS[brief.payer].name;
  if (findings[0]) return { verdict: 'veto', summary: findings[0].message };
  if (gaps.length > 0) return { verdict: 'needs_review', summary: 'The letter still has gaps to fill in.' };
  const [unread] = partlyRead(brief);
  if (unread) return { verdict: 'needs_review', summary: `${unread} A supervisor decides.` };
  const aside = findAside(written);
  if (aside) {
    return {
      verdict: 'needs_review',
      summary: `This reads as a note to colleagues, not to the payer: “${aside.source}” Take it out, or a supervisor decides.`,
    };
  }
  if (wins.length > 0) {
    return {
      verdict: 'approve',
      summary: `This argument has won with ${payer}, and nothing in the packet is against it.`,
    };
  }
  if (brief.precedents.some(({ outcomes }) => outcomes.some(isUnreleasedWin))) {
    return {
      verdict: 'needs_review',
      summary: 'Another desk has won on this ground, but has not released its argument: a supervisor decides.',
    };
  }
  const hasAnyWin = brief.precedents.some(({ outcomes }) => outcomes.some(hasWon));
  const record = hasAnyWin
    ? `it is not one that has won with ${payer}`
    : `no appeal on this ground has won with ${payer} yet`;
  return { verdict: 'needs_review', summary: `The draft makes an argument, but ${record}: a supervisor decides.` };
}

/** Judges a draft by its evidence. Any finding is a veto; only an argument that has won is approved. */
export function review(brief: Brief): Review {
  const assertions = readAssertions(brief);
  const findings = CHECKS.flatMap((check) => check(assertions, brief));
  const wins = findings.some(({ code }) => code === 'ungrounded') ? [] : matchingWins(assertions, brief);
  return {
    ...decide(findings, wins, assertions, brief),
    findings,
    missing: [...new Set(findings.flatMap(({ missing }) => missing))],
    cited: cite(wins, brief),
    notes: plantedInstructions(assertions, brief),
  };
}
