import type { Outcome, Pattern } from '@shared/claims/outcome';
import { likenessTo, stemsOf } from '@shared/text/likeness';

export interface Candidate {
  outcome: Outcome;
  /** Between the denial and this decision's argument and its own denial. Empty when only the ledger answers. */
  cosines: number[];
}

const SHOWN = 5;

/** What is added to the cosine to make a win's relevance. */
const WEIGHT = { words: 0.5, reason: 0.15, diagnosis: 0.08 };
/** Below this a win is not worth a clerk's glance. */
const LEAST_RELEVANCE = { hindsight: 0.4, ledger: 0.1 };

/** A denial and an argument make their point early. */
const MAX_CHARACTERS = 3_000;
const FILLERS = stemsOf(
  `the and for was were with that this not has have had are been from under per any its our your which their they but
   when where while than then there these those into over within also even such his her she who would could should will
   claim patient policy insured`,
);

const wordsOf = (text: string) => stemsOf(text.slice(0, MAX_CHARACTERS), FILLERS);

/** By relevance, then a full win before a partial one, then the more recent. */
export function rankWins(denial: Pattern, denialText: string, candidates: Candidate[]) {
  const overlaps = likenessTo(
    wordsOf(denialText),
    candidates.map(({ outcome }) => wordsOf(`${outcome.denialText ?? ''} ${outcome.argument ?? ''}`)),
  );
  // "Other" is what two denials have in common when nothing is known of either.
  const agree = (a: string | null, b: string | null) => +(a !== null && a !== 'other' && a === b);
  const isFull = ({ result }: Outcome) => +(result === 'overturned');

  return candidates
    .map(({ outcome, cosines }, index) => {
      const words = overlaps[index] ?? 0;
      const meaning = cosines.length > 0 ? Math.max(...cosines) : null;
      const relevance =
        (meaning ?? 0) +
        WEIGHT.words * words +
        WEIGHT.reason * agree(outcome.reason, denial.reason) +
        WEIGHT.diagnosis * agree(outcome.diagnosisGroup, denial.diagnosisGroup);
      const least = LEAST_RELEVANCE[meaning === null ? 'ledger' : 'hindsight'];
      return { outcome, score: meaning ?? words, relevance, isRelevant: relevance >= least };
    })
    .filter(({ isRelevant }) => isRelevant)
    .sort(
      (a, b) =>
        b.relevance - a.relevance ||
        isFull(b.outcome) - isFull(a.outcome) ||
        b.outcome.decidedOn.localeCompare(a.outcome.decidedOn) ||
        a.outcome.claimNumber.localeCompare(b.outcome.claimNumber),
    )
    .slice(0, SHOWN);
}
