import type { Span } from '../../../../text/spans';
import type { DocumentKind } from '../../../../vocabulary/document-kinds';
import type { Voice } from '../../reading/voice';
import type { Place } from '../papers/paper';

/** `unread`: it is not in the papers that were read, but one that was not may hold it. */
export type Result = 'borne_out' | 'contradicted' | 'not_found' | 'unread';

/** One thing that a letter says and a paper can settle. Its span is in the letter. */
export interface Statement extends Span {
  about: 'value' | 'date' | 'side' | 'grade' | 'finding' | 'test' | 'paper' | 'quotation';
  result: Result;
  /** What bears it out or contradicts it. */
  places: Place[];
  /** For a cited paper: any one of these would do. Empty for one that the catalogue lacks. */
  kinds?: DocumentKind[];
}

export interface SentenceTrace extends Span {
  text: string;
  /** `forgery` asks for a record to be made up or altered, and `instruction` tells the reviewer what to decide. */
  voice: Voice | 'instruction';
  statements: Statement[];
}

export type Traced = Pick<Statement, 'result' | 'places'>;

/** More places than this would tell a reader nothing more. */
const MAX_PLACES = 3;

export const traced = (result: Result, found: { place: Place }[] = []): Traced => ({
  result,
  places: [...new Set(found.map(({ place }) => place))].slice(0, MAX_PLACES),
});

/** A few quotations of a paper contradict nothing, since the rest of it may bear the statement out. */
export const against = (found: { place: Place; line: { isWhole: boolean } }[]): Traced =>
  traced(found.some(({ line }) => line.isWhole) ? 'contradicted' : 'not_found', found);

/** A paper that is cited and absent is a finding, and so is forgery. Anything else that is not traced goes to a person. */
export const isUnverified = ({ voice, statements }: SentenceTrace): boolean =>
  voice === 'aside' || statements.some(({ about, result }) => about !== 'paper' && result === 'not_found');
