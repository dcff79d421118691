import type { Identifier, IdentifierKind } from '../identifier/identifier';

const MAX_PART_LENGTH = 200;
const LETTER = '\\p{L}\\p{M}\\d';
const DOT = '(?:\\.| ?[[(]dot[\\])] ?| dot )';
const DOMAIN = `[a-z][a-z\\d-]*(?:${DOT}[a-z\\d-]+)*`;
const MAIL_DOMAIN = `[a-z][a-z\\d-]*(?:(?:${DOT}| \\. )[a-z\\d-]+){0,3}(?:${DOT}| \\. ?|\\. )(?:com|in|org|net|example|edu)`;
const HANDLES = 'ok[a-z]+|ybl|ibl|axl|apl|upi|paytm|pt[a-z]+|abdm|sbx|ndhm|gmail|yahoo';

/** The `@` and what follows. Spaces round it are believed only before a known ending: `NS @ 100 ml/hr` is a rate. */
const AT_HOST = new RegExp(
  [
    `(?: {0,3}@ {0,3}| ?[[({]at[\\])}] ?)(?:${MAIL_DOMAIN})(?![a-z\\d]|\\.[a-z])`,
    ` at [a-z\\d-]+(?: dot [a-z]+){1,3}`,
    `@(?!(?:rs|inr)\\b|rs\\d)(?:${DOMAIN}|\\d+[a-z\\d-]*(?:\\.[a-z]{2,})+)`,
    ` {0,3}@ {0,3}(?:${HANDLES})\\b`,
  ].join('|'),
  'gi',
);
const OWNER = new RegExp(`(?<![${LETTER}])[${LETTER}](?:[${LETTER}._%+'-]| dot | \\. |[[(]dot[\\])])*$`, 'u');

function kindOf(host: string): IdentifierKind {
  if (/(?:abdm|sbx|ndhm)$/i.test(host)) return 'abha';
  return /\.|dot|gmail|yahoo/i.test(host) ? 'email' : 'upi';
}

/** E-mail addresses, UPI ids and ABHA addresses, which are all `owner@host`. */
export function findAddresses(text: string): Identifier[] {
  return [...text.matchAll(AT_HOST)].flatMap(({ index, 0: host }) => {
    const owner = OWNER.exec(text.slice(Math.max(0, index - MAX_PART_LENGTH), index))?.[0];
    return owner ? [{ kind: kindOf(host), start: index - owner.length, end: index + host.length }] : [];
  });
}
