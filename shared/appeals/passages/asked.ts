import { sharedCount } from '../../text/likeness';
import { phrases } from '../../text/phrases';
import type { AppealFile } from '../letter/appeal-file';
import type { Paper } from './paper';
import type { Passage } from './passage';
import { wordsOf } from './search';
import { worriesIn } from './worrying';

/** One point of the payer's, as a search needs it. */
export interface Asked {
  file: AppealFile;
  /** The payer's words in lower case, and its sentences. */
  words: string;
  sentences: string[];
  /** The sentences of its other points. */
  others: string[];
  diagnosis: string[];
  /** The stems that name the very thing in dispute, such as a drug or an illness. */
  subject: Set<string>;
  /** The rupees billed for the line, and its rate. */
  figures: string[];
  /** What sort of point it is, by the names under which the ranker's weights were fitted. */
  sorts: string[];
  /** Sentences that would answer a point of this sort. They are never printed. */
  like: string[];
  /** The papers on file that it asks for. */
  papers: Paper[];
}

/** Whether a sentence names the very thing in dispute, or is the reason at the head of its report. */
export const names = ({ quote, under, paper }: Passage, { subject }: Pick<Asked, 'subject'>): boolean =>
  sharedCount(subject, wordsOf(under.toLowerCase().startsWith('indication') ? `${paper.name} ${quote}` : quote)) > 0;

const OF_A_FINDING = phrases('impression|imp|diagnos[ie]s|dx|conclusion|result|opinion|assessment');

export const isFinding = ({ under, quote }: Passage): boolean =>
  [under, quote.split(':')[0] ?? ''].some((words) => OF_A_FINDING.test(words.toLowerCase()) && words.length < 30);

const CITATION =
  /excl\W{0,3}(\d\d?)\b|(?:^|(?:clause|section|condition|para|definition)\D{0,6}?)((?:[a-z]\.)?\d+(?:\.\d+)*)/g;
const citationsIn = (text: string) =>
  [...text.toLowerCase().matchAll(CITATION)].map(([, code, number]) => number ?? `excl${Number(code)}`);

export const isCitedClause = ({ under, quote }: Passage, { words }: Asked): boolean =>
  citationsIn(`${under} ${quote.slice(0, 80)}`).some((own) => citationsIn(` ${words}`).includes(own));

/** The entry that the payer quotes, or that has a number which it cites. */
export const isCitedEntry = ({ quote }: Passage, { words }: Asked): boolean =>
  [...words.matchAll(/(?<=\W['"‘“])[^'"’”]{3,40}(?=['"’”]\W)|\d{7,}/g)].some(([cited]) =>
    quote.toLowerCase().includes(cited),
  );

/** A term that grants something or ends an exclusion. */
export const GRANTS = phrases(
  '(?<!not |not be )(?:covered|payable|paid|reimbursed?|admissible|allowed)|(?:will|shall) (?:pay|cover)|waive*|except|unless|actuals|opted',
  'not (?:be )?(?:appl*|reduc*|deduct*|includ*|counted|part of)|no (?:\\w+ )?(?:limit|cap|sub-?limit|discount|deduction|co-?pay*)',
  'outside|extra|separately|over and above|in addition|enhanced|increased|restored|in full|fulfil*',
);

export const GIVES_A_REASON = phrases(
  'because|in view of|due to|owing to|hence|therefore|(?:as|since) (?:the|she|he|it)|so|for which|necessary|needs?|needed|required',
  'to (?:correct|treat|rule out|exclude|prevent|control)|indication|advised|despite|resistant|changed to|for [a-z]+(?:ia|ion|is|ock)',
);

export const tellsWhy = (passage: Passage): boolean =>
  GIVES_A_REASON.test(passage.quote.toLowerCase()) || worriesIn(passage) > 0;
