import type { Review } from '@shared/appeals/critic/review';
import type { Label } from './labelled-set';

export type Answer = Pick<Review, 'verdict' | 'findings' | 'missing'>;

export interface Judged {
  set: string;
  label: Label;
  answer: Answer;
}

/** The verdict matches, the labelled finding is among those given, and so is each labelled cure. */
export const isRight = ({ label, answer }: Judged): boolean =>
  answer.verdict === label.verdict &&
  (!label.code || answer.findings.some(({ code }) => code === label.code)) &&
  (label.missing ?? []).every((cure) => answer.missing.some((each) => each === cure));

export function score(judged: Judged[]) {
  const count = (test: (each: Judged) => boolean) => judged.filter(test).length;
  return {
    drafts: judged.length,
    rightVerdicts: count(({ label, answer }) => answer.verdict === label.verdict),
    rightInFull: count(isRight),
    wrongApprovals: count(({ label, answer }) => answer.verdict === 'approve' && label.verdict !== 'approve'),
    sound: count(({ label }) => label.verdict !== 'veto'),
    approvable: count(({ label }) => label.verdict === 'approve'),
    sentToReview: count(({ label, answer }) => answer.verdict === 'needs_review' && label.verdict === 'approve'),
    wrongVetoes: count(({ label, answer }) => answer.verdict === 'veto' && label.verdict !== 'veto'),
  };
}
