import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * A folder of eval/cases. Its known-misses.json lists, under each set, the cases that the product gets wrong and why.
 * A test requires the misses to equal that list, so a new miss fails it, and so does a listed one that has gone.
 */
export function corpus(name: string) {
  const folder = fileURLToPath(new URL(`cases/${name}`, import.meta.url));
  const list = join(folder, 'known-misses.json');
  const known: Record<string, Record<string, string>> = existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : {};
  return {
    sets: readdirSync(folder).filter((entry) => !entry.includes('.')),
    folderOf: (set: string) => join(folder, set),
    knownMisses: (set: string) => Object.keys(known[set] ?? {}).sort(),
  };
}

/** Of numbered sets that each take many seconds, the tests run only the latest, unless `ALL_SETS` is set. */
export function withoutOlder(sets: string[], firstSlow = 'set-1'): string[] {
  const older = sets
    .filter((set) => set.startsWith('set-') && set >= firstSlow)
    .sort()
    .slice(0, -1);
  return process.env.ALL_SETS ? sets : sets.filter((set) => !older.includes(set));
}
