import { claimKey } from '@shared/claims/claim-key';
import type { Verdict } from '@shared/triage/marks/filed-claim';
import type { Db } from '../platform/database/connect';
import type { ClaimRow } from '../platform/database/tables/triage';

/** Escaped, since the id also names the claim's documents in Hindsight. */
export const claimIdOf = (desk: string, claimNumber: string): string =>
  [desk, claimKey(claimNumber)].map((part) => encodeURIComponent(part.replace(/\p{Cs}/gu, '?'))).join(':');

export const verdictOf = ({ decision, closed_on }: Pick<ClaimRow, 'decision' | 'closed_on'>): Verdict | null =>
  decision && closed_on ? { decision, closedOn: closed_on } : null;

export const findRow = (db: Db, desk: string, claimNumber: string): Promise<ClaimRow | undefined> =>
  db.selectFrom('triage_claims').selectAll().where('id', '=', claimIdOf(desk, claimNumber)).executeTakeFirst();

export const openRows = (db: Db, desk: string) =>
  db.selectFrom('triage_claims').where('desk', '=', desk).where('closed_on', 'is', null);
