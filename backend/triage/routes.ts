import type { Dossier, triageApi } from '@shared/api/triage';
import type { Day } from '@shared/text/dates';
import { briefingOf } from '@shared/triage/briefing';
import { withoutClaimant } from '@shared/triage/file-claim';
import { BANDS, bandOf } from '@shared/triage/signs/bands';
import type { WithModel } from '../memory/model/model';
import type { Stores } from '../memory/stores';
import type { Routes } from '../platform/calls/route';
import type { Ledger } from '../platform/database/ledger';
import { fromJson } from '../platform/database/tables/json';
import { markHash } from '../platform/folder/keys';
import { Refusal } from '../platform/refusal';
import { findRow, openRows, verdictOf } from './claim-rows';
import { importClaims } from './import-claims';
import { openClaim, receiveClaim } from './open-claim';
import { readClaimsFile } from './read-claims-file';
import { recordVerdict } from './record-verdict';
import { assessOn } from './score-claims';

const QUEUE_LENGTH = 100;

const scored = (score: number | null) => (score === null ? null : { score, band: bandOf(score) });

async function dossierOf({ db, synthetic }: Ledger, desk: string, claimNumber: string, today: Day): Promise<Dossier> {
  const row = await findRow(db, desk, claimNumber);
  if (!row) throw new Refusal(404, 'This desk has scored no such claim.');
  const claim = fromJson(row.claim);
  const assessment = await assessOn(db, desk, today, claim, fromJson(row.alike));
  const { marks: _, claimant: __, professional: ___, place: ____, ...shown } = claim;
  const verdict = verdictOf(row);
  return {
    ...shown,
    ...assessment,
    briefing: briefingOf(claim, assessment),
    verdict: verdict && { ...verdict, by: row.decided_by, note: row.note },
    synthetic,
  };
}

export const triageRoutes: Routes<typeof triageApi, Stores & WithModel> = {
  async scoreClaim({ input, service, person: { desk }, today, write }) {
    const arrival = await receiveClaim(service, desk, input);
    await write((change) => openClaim(change, service.keys, arrival));
    return { ...(await dossierOf(service.ledger, desk, input.claimNumber, today)), memory: arrival.memory };
  },

  triageClaim: ({ input, service, person, today }) => dossierOf(service.ledger, person.desk, input.claimNumber, today),

  async wordBriefing({ input, service, person, today }) {
    const { briefing } = await dossierOf(service.ledger, person.desk, input.claimNumber, today);
    const reworded = await service.model?.reword('a short, neutral briefing for a claims investigator', briefing);
    return reworded?.ok ? { briefing: reworded.text, byModel: true } : { briefing, byModel: false };
  },

  async triageQueue({ input: { show }, db, service, person: { desk } }) {
    const open = openRows(db, desk);
    const count = async (from: number) =>
      (
        await open
          .select(({ fn }) => fn.countAll<number>().as('n'))
          .where('score', '>=', from)
          .executeTakeFirstOrThrow()
      ).n;
    const closed = db.selectFrom('triage_claims').where('desk', '=', desk).where('closed_on', 'is not', null);
    const listed = show === 'open' ? open.orderBy('score', 'desc') : closed.orderBy('closed_on', 'desc');
    const rows = await listed.selectAll().orderBy('intimated_on').orderBy('id').limit(QUEUE_LENGTH).execute();
    return {
      open: await count(0),
      flagged: await count(BANDS.review.from),
      synthetic: service.ledger.synthetic,
      claims: rows.map((row) => {
        const { claimNumber, claimedPaise, intimatedOn } = fromJson(row.claim);
        const scores = { withMemory: scored(row.score), withoutMemory: scored(row.score_alone) };
        return { claimNumber, claimedPaise, intimatedOn, ...scores, headline: row.headline, verdict: verdictOf(row) };
      }),
    };
  },

  async recordVerdict({
    input: { claimNumber, decision, closedOn, note },
    db,
    service,
    person: { desk },
    today,
    write,
  }) {
    const row = await findRow(db, desk, claimNumber);
    const kept = note && row ? withoutClaimant(note, fromJson(row.claim), markHash(service.keys, desk)) : null;
    return write((change) => recordVerdict(change, claimNumber, { decision, closedOn: closedOn ?? today }, kept));
  },

  async importClaims({ input: { name, base64 }, service, write }) {
    const notes: string[] = [];
    const lines = await readClaimsFile(name, Buffer.from(base64, 'base64'), (note) => notes.push(note));
    const { note, ...counts } = await write((change) => importClaims(change, service.keys, lines));
    return { ...counts, notes: note ? [...notes, note] : notes };
  },

  async linkWarning({ input, db, service, person: { desk }, today }) {
    const { claim, alike } = await receiveClaim(service, desk, input);
    const { links, withMemory } = await assessOn(db, desk, today, claim, alike);
    const row = await findRow(db, desk, claim.claimNumber);
    const strong = row?.decision === 'cleared' ? [] : links.filter(({ strength }) => strength === 'strong');
    return {
      band: strong.length > 0 ? withMemory.band : null,
      by: [...new Set(strong.map(({ by }) => by))],
      withInvestigator: row !== undefined,
    };
  },

  async passToInvestigator({ input, service, person: { desk }, write }) {
    const arrival = await receiveClaim(service, desk, input);
    // What a clerk sends never rewrites a claim that the investigators already hold.
    await write(async (change) =>
      (await findRow(change.db, desk, input.claimNumber)) ? undefined : openClaim(change, service.keys, arrival),
    );
  },
};
