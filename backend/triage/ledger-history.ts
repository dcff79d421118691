import type { Day } from '@shared/text/dates';
import type { PastClaim } from '@shared/triage/marks/filed-claim';
import type { History } from '@shared/triage/signs/history';
import type { Db } from '../platform/database/connect';
import { fromJson } from '../platform/database/tables/json';
import type { ClaimRow } from '../platform/database/tables/triage';
import { claimIdOf, verdictOf } from './claim-rows';

const SAMPLE_OF_BUSINESS = 300;
const COLUMNS = ['id', 'claim', 'decision', 'closed_on'] as const;

export interface Asking {
  desk: string;
  on: Day;
  /** The claim in hand, which is never its own link. */
  claimNumber: string;
  /** The ids of the claims whose story Hindsight found alike. */
  alike: string[];
}

/** A desk's history as it stood on a day. It remembers its answers, so make one for each assessment. */
export function ledgerHistory(db: Db, { desk, on, claimNumber, alike }: Asking): History & { seen(): PastClaim[] } {
  const own = claimIdOf(desk, claimNumber);
  const seen = new Map<string, PastClaim>();
  const answers = new Map<string, Promise<PastClaim[]>>();
  const claims = db.selectFrom('triage_claims').select(COLUMNS).where('id', '!=', own);

  function pastClaimOf(row: Pick<ClaimRow, (typeof COLUMNS)[number]>): PastClaim {
    const verdict = verdictOf(row);
    const claim =
      seen.get(row.id) ??
      Object.assign(fromJson(row.claim), { verdict: verdict && verdict.closedOn <= on ? verdict : null });
    seen.set(row.id, claim);
    return claim;
  }

  function askOnce(question: string, ask: () => Promise<Parameters<typeof pastClaimOf>[0][]>) {
    const answer = answers.get(question) ?? ask().then((rows) => rows.map(pastClaimOf));
    answers.set(question, answer);
    return answer;
  }

  const newestFirst = claims.where('intimated_on', '<=', on).orderBy('intimated_on', 'desc').orderBy('id', 'desc');
  return {
    // A mark is hashed with its desk, so it finds no other desk's claims.
    sharing: (mark, limit) =>
      askOnce(`${mark} ${limit}`, () =>
        claims
          .innerJoin('triage_marks', 'claim_id', 'id')
          .where('mark', '=', mark)
          .where('triage_marks.intimated_on', '<=', on)
          .orderBy('triage_marks.intimated_on', 'desc')
          .orderBy('claim_id', 'desc')
          .limit(limit)
          .execute(),
      ),
    latest: () => askOnce('latest', () => newestFirst.where('desk', '=', desk).limit(SAMPLE_OF_BUSINESS).execute()),
    alike: () => askOnce('alike', async () => (alike.length > 0 ? newestFirst.where('id', 'in', alike).execute() : [])),
    seen: () => [...seen.values()],
  };
}
