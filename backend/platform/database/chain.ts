import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { AuditTables } from './tables/audit';

export const CHAIN_START = '0'.repeat(64);

/** Each entry's hash covers the one before it, so no entry can change without all later ones changing. */
export const hashEntry = (previousHash: string, entry: Omit<AuditTables['audit'], 'hash'>): string =>
  createHash('sha256')
    .update(`${previousHash}${canonicalize(entry)}`)
    .digest('hex');
