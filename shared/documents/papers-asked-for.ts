import { sentencesOf } from '../text/sentences';
import type { DocumentKind } from '../vocabulary/document-kinds';
import { kindsOfLabel } from '../vocabulary/kinds-of-label';

/** What the payer has already read is mentioned in passing, and is not a request. */
const ALREADY_SEEN = /(?:as per|according to|noted in|mentioned in|perusal of|scrutiny of) (?:the )?(?:\w+ ){0,2}\w+/gi;

/** The papers that a payer's query asks for. */
export function papersAskedFor(query: string): DocumentKind[] {
  const requests = query.replace(ALREADY_SEEN, '').split(/[\n;]/).flatMap(sentencesOf);
  return [...new Set(requests.flatMap(kindsOfLabel))].filter((kind) => kind !== 'denial_letter');
}
