import { createHash } from 'node:crypto';
import type { Ledger } from '../../platform/database/ledger';
import type { MemoryItem } from '../hindsight/bank';

/** One kind of ledger record that Hindsight keeps copies of. To add a kind, write one and list it in sources.ts. */
export interface Source {
  /** A record's id in the outbox is this, a colon, and anything without a slash. */
  kind: string;
  /** The documents that one record may have. */
  parts: readonly string[];
  /** The documents of those records that the ledger still has. */
  load(ledger: Ledger, recordIds: string[]): Promise<MemoryItem[]>;
  all(ledger: Ledger): AsyncIterable<MemoryItem>;
}

const VERSION = 'version:';
const VERSION_DIGITS = 12;

/** Ids and tags name the ledger, so that ledgers which share a bank never see or overwrite each other's documents. */
export const ledgerTag = (ledger: Ledger): string => `ledger:${ledger.id}`;

export const partTag = (part: string): string => `part:${part}`;

export const documentIdOf = (ledger: Ledger, part: string, recordId: string): string =>
  `${ledger.id}/${part}/${recordId}`;

export const recordIdIn = (documentId: string): string => documentId.slice(documentId.lastIndexOf('/') + 1);

export const partIn = (documentId: string): string | undefined => documentId.split('/').at(-2);

/** One part of a record, as Hindsight should hold it. */
export function documentOf(ledger: Ledger, part: string, { id, text, tags, on }: MemoryItem): MemoryItem {
  const version = createHash('sha256')
    .update(JSON.stringify([text, tags]))
    .digest('hex')
    .slice(0, VERSION_DIGITS);
  const own = [ledgerTag(ledger), partTag(part), VERSION + version];
  return { id: documentIdOf(ledger, part, id), text, tags: [...tags, ...own], on };
}

/** Changes whenever a document's text or tags do, so that a listing shows which are out of date. */
export const versionOf = ({ tags }: Pick<MemoryItem, 'tags'>): string | undefined =>
  tags.find((tag) => tag.startsWith(VERSION));
