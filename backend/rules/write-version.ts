import type { RuleSet } from '@shared/rules/patch';
import type { Change } from '../platform/database/change';
import { toJson } from '../platform/database/tables/json';
import { Refusal } from '../platform/refusal';
import { findVersion } from './versions';

export async function writeVersion(
  change: Change,
  desk: string,
  version: number,
  { rules, profiles }: RuleSet,
  why: string,
) {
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
