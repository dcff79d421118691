import * as z from 'zod';
import { redact } from '../privacy/redact';

/** PostgreSQL and Hindsight both refuse a NUL character. */
export const plain = (maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .overwrite((text) => text.replaceAll('\0', '').trim());

/**
 * Text that a person or a page wrote. The extension parses a request before sending it and the service parses it on
 * arrival, so identifiers stop at both doors without any caller having to remember.
 */
export const prose = (maxLength: number) =>
  plain(maxLength).overwrite((text) => (text.length > maxLength ? text : redact(text)));

export const MAX_LETTER_LENGTH = 20_000;
export const MAX_NOTE_LENGTH = 2_000;

/** The reason that a person must give for a decision. */
export const why = prose(MAX_NOTE_LENGTH).min(3, 'Give a reason.');
