import type { Claim } from '../claims/claim';
import type { Outcome } from '../claims/outcome';
import { sentencesOf } from '../text/sentences';
import type { DocumentKind } from '../vocabulary/document-kinds';

/** What a supervisor has said of a lesson. */
export interface Correction {
  /** In place of those of the letter. */
  steps: string[] | null;
  isRetired: boolean;
}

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
}

const MAX_STEPS = 30;
const MAX_STEP_CHARACTERS = 300;
const MAX_POINT_CHARACTERS = 600;
const MIN_STEP_WORDS = 3;
const LEFT_OUT = '…';

/** A quotation is a step apart from the words that lead into it. */
const BREAK = /[\n“”"]|: /;
const CLAUSE = /\b(?:clause|section|condition|excl(?:usion)?)\W{0,2}\d+(?:\.\d+)*/i;
/** A marker, a figure or date, and a capital within a sentence, which is how a name shows. NS1 and HbA1c are none. */
const PARTICULAR =
  /\[[A-Z_]+\]|\b(?:Mrs?|Ms|Dr|Smt|Shri)\b\.?|(?<![\p{L}\d])₹?\d(?:\S*[\p{L}\d%])?|(?<= )\p{Lu}\p{Ll}+\b|\S*\d{3}\S*/gu;
const RUN_LEFT_OUT = /…(?:[\s,./-]*…)+/g;

const withoutParticulars = (sentence: string): string =>
  sentence.replace(PARTICULAR, LEFT_OUT).replace(RUN_LEFT_OUT, LEFT_OUT);

/** The sentences of a letter, each with its names, dates and figures left out. */
export const stepsOf = (text: string): string[] =>
  [...new Set(text.split(BREAK).flatMap(sentencesOf))]
    .map((sentence) => withoutParticulars(sentence.slice(0, MAX_STEP_CHARACTERS)))
    .filter((step) => step.split(' ').filter((word) => !word.includes(LEFT_OUT)).length >= MIN_STEP_WORDS)
    .slice(0, MAX_STEPS);

export function lessonOf(outcome: Outcome, correction?: Correction): Lesson {
  const { claimNumber, payer, reason, diagnosisGroup, decidedOn, result, fromOtherDesk } = outcome;
  const [denial, argument] = [outcome.denialText ?? '', outcome.argument ?? ''];
  return {
    ...{ claimNumber, payer, reason, diagnosisGroup, decidedOn, result, fromOtherDesk },
    point: stepsOf(denial).join(' ').slice(0, MAX_POINT_CHARACTERS),
    clause: CLAUSE.exec(`${denial} ${argument}`)?.[0] ?? null,
    steps: correction?.steps ?? stepsOf(argument),
    papers: outcome.documents,
    state: correction?.isRetired ? 'retired' : correction?.steps ? 'corrected' : 'learnt',
  };
}

export const proofCountOf = (lessons: Lesson[]): number =>
  lessons.filter(({ result }) => result === 'overturned').length;

/** What lessons are recalled by. */
export const denialOf = ({ reasons, diagnosisGroup, denialText }: Claim) => ({
  reasons: reasons.length > 0 ? reasons : ['other' as const],
  diagnosisGroup,
  denialText: denialText ?? '',
});
