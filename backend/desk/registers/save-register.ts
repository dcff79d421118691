import type { HistoryLine } from '@shared/history/history-line';
import type { Taught } from '@shared/reading/registers/meanings';
import { describeSkipped, linesByDesk } from '../../memory/history/owners';
import type { Change } from '../../platform/database/change';
import type { Keys } from '../../platform/folder/keys';
import { describeErased, erasureGate } from '../../privacy/arrivals';
import { importHistory } from '../history/import-history';
import { proposeFromHistory } from '../proposing/propose-from-outcomes';
import { rememberWords } from './taught-words';

interface Register {
  lines: HistoryLine[];
  taught: Taught[];
  /** The operator, acting for no one desk, gives each line to the desk that it names. */
  forEveryDesk?: boolean;
  onSaved(done: number, total: number): Promise<void>;
}

/** Adds the history, remembers the desk's words, and proposes the rules that the history supports. */
export async function saveRegister(change: Change, keys: Keys, register: Register) {
  const { taught, onSaved, forEveryDesk } = register;
  const { kept: lines, erased } = await (await erasureGate(change.db, keys)).sift(register.lines);
  await rememberWords(change, keys, taught);
  const { desk: own } = change.actor;
  const counts = { imported: 0, unchanged: 0 };
  let skipped: string[] = [];
  for (const [desk, some] of forEveryDesk ? await linesByDesk(change.db, own, lines) : new Map([[own, lines]])) {
    const done = await importHistory(change.atDesk(desk), some, onSaved, forEveryDesk && desk === own);
    if (done.imported > 0) await proposeFromHistory(change.atDesk(desk));
    counts.imported += done.imported;
    counts.unchanged += done.unchanged;
    skipped = skipped.concat(done.skipped);
  }
  const notes = [skipped.length > 0 && describeSkipped(skipped), erased > 0 && describeErased(erased)];
  const leftOut = skipped.length + erased;
  return { ...counts, ...(leftOut > 0 && { skipped: leftOut, note: notes.filter(Boolean).join(' ') }) };
}
