import type { Claim } from '../claims/claim';
import type { Outcome } from '../claims/outcome';
import type { DocumentKind } from '../vocabulary/document-kinds';
import { stepsOf } from './steps';

/** What one decided appeal teaches. It is worked out from the outcome, whose claim number only says where it came from. */
export interface Lesson
  extends Pick<
    Outcome,
    'claimNumber' | 'payer' | 'reason' | 'diagnosisGroup' | 'decidedOn' | 'result' | 'fromOtherDesk'
  > {
  point: string;
  clause: string | null;
  /** The shape of the argument: what it offered, in order. These words are compared, and never printed in a letter. */
  steps: string[];
  papers: DocumentKind[];
  state: 'learnt' | 'corrected' | 'retired';
  /** This desk has released words of it to the others. */
  isReleased?: boolean;
}

const MAX_POINT_CHARACTERS = 600;
const CLAUSE = /\b(?:clause|section|condition|excl(?:usion)?)\W{0,2}\d+(?:\.\d+)*/i;

/** A supervisor's `corrected` steps stand in place of the letter's. */
export function lessonOf(outcome: Outcome, corrected?: string[]): Lesson {
  const { claimNumber, payer, reason, diagnosisGroup, decidedOn, result, fromOtherDesk } = outcome;
  const [denial, argument] = [outcome.denialText ?? '', outcome.argument ?? ''];
  const payersWords = stepsOf(denial);
  return {
    ...{ claimNumber, payer, reason, diagnosisGroup, decidedOn, result, fromOtherDesk },
    point: payersWords.join(' ').slice(0, MAX_POINT_CHARACTERS),
    clause: CLAUSE.exec(`${denial} ${argument}`)?.[0] ?? null,
    // A letter repeats the denial before it answers it.
    steps: corrected ?? stepsOf(argument).filter((step) => !payersWords.includes(step)),
    papers: outcome.documents,
    state: outcome.isRetired ? 'retired' : corrected ? 'corrected' : 'learnt',
  };
}

export const proofCountOf = (lessons: Lesson[]): number =>
  lessons.filter(({ result }) => result === 'overturned').length;

const SAID_OF = { overturned: 'won', partial: 'partly won', rejected: 'lost' };

/** `won 3, partly won 1, lost 2`. */
export const describeResults = (lessons: Lesson[]): string =>
  Object.entries(SAID_OF)
    .flatMap(([result, said]) => {
      const count = lessons.filter((lesson) => lesson.result === result).length;
      return count > 0 ? `${said} ${count}` : [];
    })
    .join(', ');

/** What lessons are recalled by. */
export const denialOf = ({ reasons, diagnosisGroup, denialText }: Claim) => ({
  reasons: reasons.length > 0 ? reasons : ['other' as const],
  diagnosisGroup,
  denialText: denialText ?? '',
});
