import type { HistoryLine } from '@shared/history/history-line';
import { hasWon, type Pattern } from '@shared/history/outcome';
import type { Taught } from '@shared/registers/meanings';
import type { Change } from '../database/change';
import { importHistory } from '../history/import-history';
import type { Keys } from '../keys';
import { proposeFromOutcomes } from '../rules/propose-from-outcomes';
import { rememberWords } from './taught-words';

/** A supervisor would not read more proposals than these patterns give. */
const MAX_PATTERNS_WEIGHED = 10;

/** The patterns with the most wins whose documents are known. */
function documentedPatterns(lines: HistoryLine[]): Pattern[] {
  const wins = new Map<string, { pattern: Pattern; count: number }>();
  for (const line of lines) {
    if (line.type !== 'outcome' || !hasWon(line) || !line.documents?.length) continue;
    const { payer, reason, diagnosisGroup } = line;
    const key = `${payer} ${reason} ${diagnosisGroup}`;
    wins.set(key, { pattern: { payer, reason, diagnosisGroup }, count: (wins.get(key)?.count ?? 0) + 1 });
  }
  const commonest = [...wins.values()].sort((a, b) => b.count - a.count);
  return commonest.slice(0, MAX_PATTERNS_WEIGHED).map(({ pattern }) => pattern);
}

interface Register {
  lines: HistoryLine[];
  taught: Taught[];
  onSaved(done: number, total: number): Promise<void>;
}

/** Adds the history, remembers the desk's words, and proposes the rules that the history supports. */
export async function saveRegister(change: Change, keys: Keys, { lines, taught, onSaved }: Register) {
  await rememberWords(change, keys, taught);
  const counts = await importHistory(change, lines, onSaved);
  if (counts.imported > 0) for (const pattern of documentedPatterns(lines)) await proposeFromOutcomes(change, pattern);
  return counts;
}
