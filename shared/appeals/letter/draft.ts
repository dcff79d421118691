import type { Claim } from '../../claims/claim';
import type { Bill } from '../../claims/deductions/bill-line';
import type { Life } from '../../claims/life/life';
import type { Enclosure } from '../../documents/enclosure';
import type { Bulletin } from '../../history/bulletin';
import type { Lesson } from '../../history/lesson';
import type { Precedent } from '../../history/precedent';
import type { Paise } from '../../text/rupees';
import type { LetterKind } from '../../vocabulary/letter-kinds';
import type { Reason } from '../../vocabulary/reasons';

/** An enclosure with the text of its pages. Of one whose file is not at hand, only the kept quotations are searched. */
export type PaperAtHand = Enclosure & { pages?: string[] };

/** What the lessons say of one of this patient's sentences, or of a kind of paper. */
export interface Steer {
  id: string;
  /** The ground whose lessons say it. */
  reason: Reason;
  use: 'quote' | 'leave_out' | 'enclose' | 'fetch';
  /** The patient's sentence, or the paper's name. */
  about: string;
  /** A table's row, with its columns' headings. */
  readOut?: string;
  /** The nearest thing that a lesson offered. */
  like?: string;
  /** Past appeals that offered similar evidence. Those won in full are its proof count. */
  lessons: Lesson[];
}

export interface DraftRequest {
  kind: LetterKind;
  claim: Claim;
  /** The ground to answer first, where the payer has not numbered its own. */
  reason: Reason;
  enclosures: PaperAtHand[];
  /** Gives the earlier letters, and what the payer had authorised. */
  life?: Life;
  /** This payer's record for this reason, one entry a diagnosis group. */
  precedents: Precedent[];
  /** The bulletins in force for this pattern. */
  bulletins: Bulletin[];
  /** The clerk's corrections to the deduction audit. Without any, the claim's own deductions are audited. */
  bill?: Bill;
  lessons?: Lesson[];
}

interface Evidence {
  enclosureId: string;
  page: number;
  /** Empty when the sentence only says that the document is enclosed. */
  quote: string;
}

/** One sentence of a letter, and what shows it to be true. */
export interface Sentence {
  text: string;
  evidence: Evidence[];
  /** The lessons that chose its quotations, or asked for its gap. */
  lessonIds?: string[];
}

interface DraftSentence extends Sentence {
  /** The claims that this sentence's argument won, in full or in part. */
  claimNumbers: string[];
}

export const SUPPLIERS = {
  doctor: { name: 'the treating doctor' },
  family: { name: 'the patient or family' },
  records: { name: 'medical records' },
  billing: { name: 'the billing office' },
  desk: { name: 'the insurance desk' },
};

/** What a point still lacks, and who can supply it. In the letter it is a gap. */
export interface Need {
  what: string;
  from: keyof typeof SUPPLIERS;
  lessonId?: string;
}

/** A ground, a question, or the lines that were cut for one reason, with its answer. */
export interface DraftPoint {
  sort: 'ground' | 'cut' | 'question';
  /** The payer's own number or letter, where it gives one. */
  number: string;
  payerSays: string;
  /** Of a cut: each line, and how much of it is asked for. */
  lines: { item: string; paise: Paise }[];
  /** These two as they stand in the letter, gaps included. */
  heading: string;
  answer: Sentence[];
  enclosureIds: string[];
  /** Empty when the point is answered. */
  needs: Need[];
}

export interface Advice {
  /** `check` when the papers cannot tell whether the payer is right, and `do_not_appeal` when they show that it is. */
  action: 'appeal' | 'reply' | 'check' | 'do_not_appeal';
  /** For the clerk; `null` when nothing speaks against the letter. */
  why: string | null;
}

export interface Draft {
  /** The body, with a blank line between paragraphs. */
  text: string;
  sentences: DraftSentence[];
  points: DraftPoint[];
  /** `null` when it is not known, or nothing has been refused yet. */
  contestedPaise: Paise | null;
  /** The papers to send with it: those that it cites, and with an appeal the summary and the bill. */
  enclosureIds: string[];
  /** For the clerk: which wins back the argument, or that it is a standard one. */
  basis: string;
  steers: Steer[];
  advice: Advice;
}
