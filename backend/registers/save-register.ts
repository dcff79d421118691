import type { HistoryLine } from '@shared/history/history-line';
import type { Taught } from '@shared/registers/meanings';
import type { Change } from '../database/change';
import { importHistory } from '../history/import-history';
import type { Keys } from '../keys';
import { proposeFromHistory } from '../rules/propose-from-outcomes';
import { rememberWords } from './taught-words';

interface Register {
  lines: HistoryLine[];
  taught: Taught[];
  onSaved(done: number, total: number): Promise<void>;
}

/** Adds the history, remembers the desk's words, and proposes the rules that the history supports. */
export async function saveRegister(change: Change, keys: Keys, { lines, taught, onSaved }: Register) {
  await rememberWords(change, keys, taught);
  const counts = await importHistory(change, lines, onSaved);
  if (counts.imported > 0) await proposeFromHistory(change);
  return counts;
}
