import { createHash, randomBytes } from 'node:crypto';
import { MS_PER_HOUR, MS_PER_MINUTE } from '@shared/text/dates';
import type { Change } from '../database/change';
import { type Keys, keyedHash } from '../folder/keys';

/** 32 characters, without the I, O, 0 and 1 that are misread from a screen. Eight of them are 40 bits. */
const CODE_ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 8;

export const newToken = () => randomBytes(32).toString('base64url');

/** Only a token's hash is stored, so a copy of the ledger signs nobody in. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');

function spellCode(bytes: Buffer): string {
  const letters = [...bytes.subarray(0, CODE_LENGTH)].map((byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]);
  return letters.toSpliced(CODE_LENGTH / 2, 0, '-').join('');
}

/** Keyed, since a code is short enough to find from a plain hash. Case, spaces and dashes do not count. */
export const hashCode = (keys: Keys, code: string) =>
  keyedHash(keys, 'code', code.toUpperCase().replace(/[^A-Z0-9]/g, ''));

export const hashPin = (keys: Keys, personId: string, pin: string) => keyedHash(keys, 'pin', `${personId} ${pin}`);

/** The same from every copy of the service, so that it does not matter which one a proxy picks. */
export const setUpCodeOf = (keys: Keys) => spellCode(Buffer.from(keyedHash(keys, 'set-up', ''), 'base64'));

export const later = ({ at }: Pick<Change, 'at'>, ms: number) => new Date(Date.parse(at) + ms).toISOString();

/** Copies of the service may disagree about the time by this much. */
const CLOCKS_DIFFER_MS = 5 * MS_PER_MINUTE;

/** The latest that something made by now can end. What ends later was made while the clock was ahead, and is ignored. */
export const latestEnd = (at: string, lastsMs: number) => later({ at }, lastsMs + CLOCKS_DIFFER_MS);

export const isRunning = (end: string | null, now: Date, lastsMs: number): boolean =>
  end !== null && end > now.toISOString() && end <= latestEnd(now.toISOString(), lastsMs);

/** A shift and its hand-over. */
export const SESSION_MS = 12 * MS_PER_HOUR;

/** A one-time code as it is shown, and as it is stored. */
export function newCode(change: Change, keys: Keys, lastsMs: number) {
  const shown = { code: spellCode(randomBytes(CODE_LENGTH)), expiresAt: later(change, lastsMs) };
  return { shown, stored: { code_hash: hashCode(keys, shown.code), code_expires_at: shown.expiresAt } };
}

export const NO_CODE = { code_hash: null, code_expires_at: null };
