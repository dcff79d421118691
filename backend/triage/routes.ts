import type { RegisterUpload } from '@shared/api/registers';
import type { Dossier, QueuedClaim, triageApi } from '@shared/api/triage';
import type { Day } from '@shared/text/dates';
import { briefingOf } from '@shared/triage/briefing';
import { withoutClaimant } from '@shared/triage/file-claim';
import { BANDS } from '@shared/triage/signs/bands';
import { previewOf } from '../desk/registers/preview';
import { loadGlossary, rememberWords } from '../desk/registers/taught-words';
import type { WithModel } from '../memory/model/model';
import type { Stores } from '../memory/stores';
import type { Routes, SignedCall } from '../platform/calls/route';
import type { Db } from '../platform/database/connect';
import type { Ledger } from '../platform/database/ledger';
import { fromJson } from '../platform/database/tables/json';
import type { ClaimRow } from '../platform/database/tables/triage';
import { markHash } from '../platform/folder/keys';
import { Refusal } from '../platform/refusal';
import { findRow, openRows, verdictOf } from './claim-rows';
import { eraseTriageClaim } from './erase-claim';
import { importClaims, planImport } from './import-claims';
import { openClaim, receiveClaim } from './open-claim';
import { claimsOrFaults, readClosedClaims } from './read-claims-file';
import { recordVerdict } from './record-verdict';
import { assessOn, assessRow } from './score-claims';

const QUEUE_LENGTH = 100;

async function queued(db: Db, today: Day, row: ClaimRow): Promise<QueuedClaim> {
  const { claimNumber, claimedPaise, intimatedOn } = fromJson(row.claim);
  const verdict = verdictOf(row);
  // Scored afresh, so that the queue and the opened claim never differ.
  const { withMemory = null, withoutMemory = null, reasons = [] } = verdict ? {} : await assessRow(db, today, row);
  const headline = reasons.find(({ points }) => points > 0)?.says ?? null;
  return { claimNumber, claimedPaise, intimatedOn, withMemory, withoutMemory, headline, verdict };
}

async function readUpload({ input, service, person, today }: SignedCall<Omit<RegisterUpload, 'ticket'>>) {
  const { name, base64, sheet, dates, taught } = input;
  const glossary = await loadGlossary(service, person.desk, taught);
  return readClosedClaims({ name, sheet, bytes: Buffer.from(base64, 'base64') }, { glossary, dates, today });
}

async function dossierOf({ db, synthetic }: Ledger, desk: string, claimNumber: string, today: Day): Promise<Dossier> {
  const row = await findRow(db, desk, claimNumber);
  if (!row) throw new Refusal(404, 'This desk has scored no such claim.');
  const claim = fromJson(row.claim);
  const assessment = await assessRow(db, today, row);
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
    await write((change) => openClaim(change, service.keys, arrival, input.correct));
    return { ...(await dossierOf(service.ledger, desk, input.claimNumber, today)), memory: arrival.memory };
  },

  triageClaim: ({ input, service, person, today }) => dossierOf(service.ledger, person.desk, input.claimNumber, today),

  async wordBriefing({ input, service, person, today }) {
    const { briefing } = await dossierOf(service.ledger, person.desk, input.claimNumber, today);
    const reworded = await service.model?.reword('a short, neutral briefing for a claims investigator', briefing);
    return reworded?.ok ? { briefing: reworded.text, byModel: true } : { briefing, byModel: false };
  },

  async triageQueue({ input: { show }, db, service, person: { desk }, today }) {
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
    const claims = [];
    for (const row of rows) claims.push(await queued(db, today, row));
    return {
      open: await count(0),
      flagged: await count(BANDS.review.from),
      synthetic: service.ledger.synthetic,
      claims: claims.sort((a, b) => (b.withMemory?.score ?? 0) - (a.withMemory?.score ?? 0)),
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

  async previewClaims(call) {
    const { read, sheets } = await readUpload(call);
    const { notes } = await planImport(call.db, call.service.keys, call.person.desk, read.claims);
    const shown = { cases: read.claims.length, columns: read.columns, notes: [...read.notes, ...notes] };
    return { ...previewOf(read.reading, sheets), ...shown };
  },

  async importClaims(call) {
    const { input, service, write } = call;
    const lines = claimsOrFaults(input.name, (await readUpload(call)).read);
    return write(async (change) => {
      await rememberWords(change, service.keys, input.taught);
      return importClaims(change, service.keys, lines);
    });
  },

  removeClaim: ({ input: { claimNumber }, write }) =>
    write(async (change) => {
      const row = await findRow(change.db, change.actor.desk, claimNumber);
      if (!row) throw new Refusal(404, 'This desk has scored no such claim.');
      await eraseTriageClaim(change, claimNumber);
      await change.audit('triage.remove', row.audit_id, { was: row.decision });
    }),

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
