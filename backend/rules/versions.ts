import type { RuleSet } from '@shared/rules/patch';
import { Rulebook } from '@shared/rules/rulebook';
import type { Db } from '../platform/database/connect';
import { fromJson } from '../platform/database/tables/json';
import { Refusal } from '../platform/refusal';

export interface RuleVersion extends RuleSet {
  version: number;
  at: string;
}

/** One version of a desk's rules; the current one unless another is named. */
export async function findVersion(db: Db, desk: string, version?: number): Promise<RuleVersion> {
  const row = await db
    .selectFrom('rule_versions')
    .selectAll()
    .where((row) => row.and({ desk, version }))
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow(() => new Refusal(404, `There is no version ${version} of the rules.`));
  return { version: row.version, at: row.at, rules: fromJson(row.rules), profiles: fromJson(row.profiles) };
}

export async function rulebookOf(db: Db, desk: string, wanted?: number): Promise<Rulebook> {
  const { version, rules } = await findVersion(db, desk, wanted);
  return new Rulebook(version, rules);
}

/** The rules that a logged check names. A PC that has had no bundle logs 0, and used every desk's first version. */
export const rulebookOfCheck = (db: Db, desk: string, named: number) => rulebookOf(db, desk, named || 1);

export const listVersions = (db: Db, desk: string) =>
  db
    .selectFrom('rule_versions')
    .select(['version', 'by', 'at', 'why'])
    .where('desk', '=', desk)
    .orderBy('version', 'desc')
    .execute();
