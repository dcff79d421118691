import type { Insights, ListedClaim, Selection } from '@shared/api/insights';
import { byText } from '@shared/by-text';
import { paiseAtStake } from '@shared/claims/contested';
import { nameOfGroup } from '@shared/claims/insights/figures';
import { isWithin, type Period } from '@shared/claims/insights/periods';
import { nameOfItem } from '@shared/rules/item';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import { countRows } from '../../platform/database/count-rows';
import { claimOf } from '../cases/find-case';
import { type BlockedPacket, blockedPacketsOf } from './blocked-packets';
import { type Denial, denialsOf, selected } from './denials';
import { tallyDenials } from './tally';

const packetsIn = async (db: Db, desk: string, period: Period) =>
  (await blockedPacketsOf(db, desk)).filter(({ on }) => isWithin(on, period));

export async function insightsOf(db: Db, desk: string, period: Period): Promise<Insights> {
  const packets = await packetsIn(db, desk, period);
  const thenWere = (fate: BlockedPacket['fate']) => packets.filter((packet) => packet.fate === fate).length;
  return {
    ...(await tallyDenials(db, desk, period)),
    packets: { blocked: packets.length, completed: thenWere('completed'), overridden: thenWere('overridden') },
  };
}

const FATES = { completed: 'Sent complete', overridden: 'Overridden' };

const listPacket = ({ missing, fate, ...packet }: BlockedPacket): ListedClaim => ({
  ...packet,
  about: `Missing: ${missing.map(nameOfItem).join(', ')}`,
  standing: fate ? FATES[fate] : 'Not seen sent',
  recoveredPaise: null,
  days: null,
});

/** Looks up the numbers, the cases and the sums claimed of a batch of denials. */
async function listDenials(db: Db, desk: string, denials: Denial[]): Promise<ListedClaim[]> {
  const ids = denials.map(({ id }) => id);
  const decided = await db
    .selectFrom('outcomes')
    .leftJoin('cases', (join) =>
      join
        .on('cases.desk', '=', desk)
        .onRef('cases.payer', '=', 'outcomes.payer')
        .onRef('cases.claim_key', '=', 'outcomes.claim_key'),
    )
    .where('outcomes.claim_key', 'in', ids)
    .select(['outcomes.claim_key as id', 'outcomes.payer', 'cases.id as caseId', 'superseded_on', 'owner'])
    .select(['claim_number as claimNumber', 'claimed_paise as claimedPaise'])
    .execute();
  const undecided = (await db.selectFrom('cases').selectAll().where('id', 'in', ids).execute()).map((row) => {
    const claim = claimOf(row);
    return {
      id: row.id,
      payer: row.payer,
      caseId: row.id,
      claimNumber: claim.claimNumber,
      claimedPaise: paiseAtStake(claim),
    };
  });
  const latest = decided.filter(({ superseded_on, owner }) => superseded_on === null && owner === desk);
  const known = new Map([...latest, ...undecided].map((row) => [`${row.payer} ${row.id}`, row]));
  return denials.map(({ id, payer, reason, diagnosis, day, result, recovered, days }) => {
    const { caseId = null, claimNumber = null, claimedPaise = null } = known.get(`${payer} ${id}`) ?? {};
    return {
      caseId,
      claimNumber,
      payer,
      on: day,
      days,
      claimedPaise,
      recoveredPaise: recovered,
      about: nameOfGroup('reason', reason ?? 'unknown') + (diagnosis ? `, ${DIAGNOSIS_GROUPS[diagnosis].name}` : ''),
      standing: result ? RESULTS[result].name : 'No result yet',
    };
  });
}

/** How many claims are behind a number, and those of them from `start` to `end`, the newest first. */
export async function claimsBehind(
  db: Db,
  desk: string,
  selection: Selection,
  start = 0,
  end = Number.MAX_SAFE_INTEGER,
) {
  const { figure } = selection;
  if (figure === 'blocked' || figure === 'completed' || figure === 'overridden') {
    const packets = (await packetsIn(db, desk, selection)).filter(
      ({ fate }) => figure === 'blocked' || fate === figure,
    );
    return { count: packets.length, claims: packets.slice(start, end).map(listPacket) };
  }
  let count = 0;
  let newest: Denial[] = [];
  for (const source of selected(denialsOf(db, desk), selection)) {
    count += await countRows(source);
    newest = newest.concat(await source.selectAll().orderBy('day', 'desc').orderBy('id', 'desc').limit(end).execute());
  }
  // The sort is stable, so each day keeps the database's own order, and no page repeats a claim.
  const page = newest.sort((one, other) => byText(other.day, one.day)).slice(start, end);
  const claims: ListedClaim[] = [];
  for (const batch of batchesOf(page)) claims.push(...(await listDenials(db, desk, batch)));
  return { count, claims };
}
