import type { RuleSet } from '@shared/rules/patch';
import { ruleSchema } from '@shared/rules/rule-schema';
import { Rulebook } from '@shared/rules/rulebook';
import starterRules from '../../seeds/starter-rules.json' with { type: 'json' };
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import { fromJson, toJson } from '../database/json';
import { Refusal } from '../refusal';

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

export async function currentRulebook(db: Db, desk: string): Promise<Rulebook> {
  const { version, rules } = await findVersion(db, desk);
  return new Rulebook(version, rules);
}

/** The rules that a logged check names. A PC that has had no bundle logs 0, and used every desk's first version. */
export async function rulebookOfCheck(db: Db, desk: string, named: number): Promise<Rulebook> {
  const { version, rules } = await findVersion(db, desk, named || 1);
  return new Rulebook(version, rules);
}

export const listVersions = (db: Db, desk: string) =>
  db
    .selectFrom('rule_versions')
    .select(['version', 'by', 'at', 'why'])
    .where('desk', '=', desk)
    .orderBy('version', 'desc')
    .execute();

async function writeVersion(change: Change, desk: string, version: number, { rules, profiles }: RuleSet, why: string) {
  await change.db
    .insertInto('rule_versions')
    .values({
      desk,
      version,
      rules: toJson(rules),
      profiles: toJson(profiles),
      by: change.actor.name,
      at: change.at,
      why,
    })
    .execute();
  await change.audit('rules.version', desk, { version });
  await change.announce('rules');
}

export const startRulebook = (change: Change, desk: string): Promise<void> =>
  writeVersion(
    change,
    desk,
    1,
    { rules: starterRules.map((rule) => ruleSchema.parse(rule)), profiles: [] },
    'Starter rules',
  );

/** Adds the version after `from`, and refuses if someone has added one since the supervisor looked. */
export async function addVersion(change: Change, from: number, why: string, next: (current: RuleSet) => RuleSet) {
  const { desk } = change.actor;
  const current = await findVersion(change.db, desk);
  if (current.version !== from) {
    throw new Refusal(
      409,
      `The rules changed to version ${current.version} while you were looking. Check them and try again.`,
    );
  }
  await writeVersion(change, desk, from + 1, next(current), why);
  return { version: from + 1 };
}

export async function rollBack(change: Change, { to, from, why }: { to: number; from: number; why?: string }) {
  const earlier = await findVersion(change.db, change.actor.desk, to);
  return addVersion(change, from, `Rolled back to version ${to}${why ? `: ${why}` : ''}`, () => earlier);
}
