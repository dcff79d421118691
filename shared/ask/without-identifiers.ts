import { redact } from '../privacy/redact';

const LONG_NUMBER = /(?<![\w-])\d{8,18}(?![\w-])/;
const LABEL = /aadhaa?r|abha|mob|phone|a\/c|account|card|@/i;

/**
 * A question as it may be acted on, so that no identifier is taken for a claim number and sent as a search. A long
 * number that nothing calls an identifier stays: many payers' claim numbers look like a phone or an account.
 */
export const withoutIdentifiers = (question: string): string =>
  !LABEL.test(question) && LONG_NUMBER.test(question) ? question : redact(question);
