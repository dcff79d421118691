import type { Verification } from '@shared/api/audit';
import { CHAIN_START, hashEntry } from '../database/chain';
import { HEADS_FOLDER } from '../folder/data-folder';
import { readEntries } from './entries';
import { type Head, readHead } from './head-files';
import { type AuditedFolder, headOfLedger } from './signed-head';

const HEAD_FAULTS = {
  missing: `The signed head is missing from ${HEADS_FOLDER} in the data folder, so nothing vouches for the log's end.`,
  forged: "The signed head was altered, or was not signed with this data folder's key.",
};

/** How far the chain is whole, and what stops it there. It must reach, and agree with, each of the heads. */
async function walk({ ledger }: AuditedFolder, heads: Head[]): Promise<Pick<Verification, 'entries' | 'fault'>> {
  let entries = 0;
  let previous = CHAIN_START;
  const stop = (fault: string | null) => ({ entries, fault });
  for await (const rows of readEntries(ledger.db)) {
    for (const { hash, ...entry } of rows) {
      const seq = entries + 1;
      if (entry.seq !== seq) return stop(`Entry ${seq} was removed or renumbered: entry ${entry.seq} is in its place.`);
      if (hash !== hashEntry(previous, entry)) return stop(`Entry ${seq} was edited, or moved from its place.`);
      if (heads.some((head) => head.seq === seq && head.hash !== hash)) {
        return stop(`The log was rewritten at or before entry ${seq}: it no longer leads to its head.`);
      }
      entries = seq;
      previous = hash;
    }
  }
  const reached = Math.max(...heads.map(({ seq }) => seq));
  return stop(entries < reached ? `The log was cut short: it ends at entry ${entries}, and had ${reached}.` : null);
}

/** The heads are read before the entries, so that a write meanwhile can only make the log longer than they say. */
export async function verifyAudit(folder: AuditedFolder): Promise<Verification> {
  const head = await readHead(folder);
  const own = await headOfLedger(folder.ledger);
  const usable = typeof head !== 'string' && head.ledgerId === own.ledgerId;
  const { entries, fault: chainFault } = await walk(folder, usable ? [own, head] : [own]);
  const headFault =
    typeof head === 'string' ? HEAD_FAULTS[head] : 'The signed head is of another ledger: this one has replaced it.';
  const fault = chainFault ?? (usable ? null : headFault);
  return { intact: fault === null, entries, signed: usable && fault === null ? head.seq : 0, fault };
}
