import type { ListChange } from '@shared/api/cases';
import type { Claim } from '@shared/claims/claim';
import type { Life } from '@shared/claims/life/life';
import { groupBy } from '@shared/group-by';
import { batchesOf } from '../../platform/database/batches';
import type { Actor, Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { enter, saveWithWaiting } from './add-events';
import { type CaseInHand, CasesInHand } from './cases-in-hand';

const standingIn = ({ claim, next, recoveredPaise }: Life) =>
  `${[claim.status, claim.stage, next, claim.approvedPaise, claim.receivedPaise, recoveredPaise]}`;

function changeOn({ was, now: { claim, life } }: CaseInHand): Omit<ListChange, 'row' | 'laterRows'> | null {
  const isNews = was
    ? standingIn(was.life) !== standingIn(life)
    : life.next === 'reply' || life.next === 'appeal' || life.next === 'dispatch';
  if (!isNews) return null;
  const round = life.rounds.length > (was?.life.rounds.length ?? 0) ? life.rounds.at(-1) : undefined;
  return {
    payer: claim.payer,
    claimNumber: claim.claimNumber ?? '',
    isNew: !was,
    was: was?.claim.status ?? null,
    now: claim.status,
    decision: round ? { result: round.result, decidedOn: round.on, recoveredPaise: round.recoveredPaise } : null,
  };
}

/** The changes that a list would make, each with its case and its rows. New claims count only if there is work in them. */
async function changesIn(db: Db, actor: Actor, claims: Claim[], at: string) {
  const hand = new CasesInHand(db, actor.desk);
  const rows: [caseId: string, row: number][] = [];
  const clashes: string[] = [];
  for (const batch of batchesOf([...claims.entries()].filter(([, claim]) => claim.claimNumber))) {
    const arrived = await enter(
      hand,
      batch.map(([, claim]) => ({ claim, from: 'list', at })),
      { actor, at },
    );
    clashes.push(...arrived.flatMap(({ clash }) => clash ?? []));
    for (const [place, { caseId }] of arrived.entries()) if (caseId) rows.push([caseId, batch[place]?.[0] as number]);
  }
  const changes = [...groupBy(rows, ([caseId]) => hand.heldAs(caseId))].flatMap(([held, [first, ...later]]) => {
    const change = changeOn(held);
    return change && first
      ? { held, change: { ...change, row: first[1], laterRows: later.map(([, row]) => row) } }
      : [];
  });
  return { hand, changes, clashes };
}

/** What a list of claims says that the desk does not know. */
export const listChanges = async (db: Db, actor: Actor, claims: Claim[], at: string): Promise<ListChange[]> =>
  (await changesIn(db, actor, claims, at)).changes.map(({ change }) => change);

/** Works the changes out again inside the transaction, so a list that another clerk has just recorded changes nothing. */
export async function recordChanges(change: Change, claims: Claim[]) {
  const { hand, changes, clashes } = await changesIn(change.db, change.actor, claims, change.at);
  for (const batch of batchesOf(changes.map(({ held }) => held))) await saveWithWaiting(change, hand, batch);
  if (changes.length > 0) await change.audit('case.list', change.actor.desk, { changed: changes.length });
  const results = changes.filter(({ change }) => change.decision).length;
  return { changed: changes.length, results, ...(clashes.length > 0 && { clashes }) };
}
