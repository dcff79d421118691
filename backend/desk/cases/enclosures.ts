import { MAX_ENCLOSURES } from '@shared/api/cases';
import { distinctEnclosures } from '@shared/documents/distinct-enclosures';
import type { Enclosure } from '@shared/documents/enclosure';
import { enclosureWithoutPatient } from '@shared/documents/enclosure-without-patient';
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Change } from '../../platform/database/change';
import type { Db } from '../../platform/database/connect';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { learnKinds, withTaughtKinds } from '../examples/from-cases';
import type { Case } from './find-case';

const rowsOf = (db: Db, caseId: string) =>
  db.selectFrom('enclosures').selectAll().where('case_id', '=', caseId).orderBy('position').execute();

export const enclosuresOf = async (db: Db, caseId: string): Promise<Enclosure[]> =>
  distinctEnclosures((await rowsOf(db, caseId)).map((row) => fromJson(row.enclosure)));

/** A known enclosure is replaced only when its file has now been opened, so a clerk's relabelling outlives the next visit. */
export async function addEnclosures(change: Change, { id: caseId, claim }: Case, given: Enclosure[]): Promise<void> {
  const rows = await rowsOf(change.db, caseId);
  const known = new Map(rows.map((row) => [row.id, fromJson(row.enclosure)]));
  const stripped = given.map((enclosure) => enclosureWithoutPatient(enclosure, claim));
  const arriving = [...new Map(stripped.map((enclosure) => [enclosure.id, enclosure])).values()].filter(
    ({ id, state }) =>
      !known.has(id) || (known.get(id)?.state !== 'read' && ![known.get(id)?.state, 'unread'].includes(state)),
  );
  if (arriving.length === 0) return;
  const fresh = await Promise.all(arriving.map((paper) => withTaughtKinds(change, claim, paper)));
  if (new Set([...known.keys(), ...fresh.map(({ id }) => id)]).size > MAX_ENCLOSURES) {
    throw new Refusal(413, `A case holds at most ${MAX_ENCLOSURES} enclosures. Remove some first.`);
  }
  const next = (rows.at(-1)?.position ?? 0) + 1;
  await change.db
    .insertInto('enclosures')
    .values(
      fresh.map((enclosure, index) => ({
        case_id: caseId,
        id: enclosure.id,
        position: next + index,
        enclosure: toJson(enclosure),
      })),
    )
    .onConflict((conflict) =>
      conflict.columns(['case_id', 'id']).doUpdateSet(({ ref }) => ({ enclosure: ref('excluded.enclosure') })),
    )
    .execute();
  await change.audit('enclosure.add', caseId, { kinds: fresh.flatMap(({ kinds }) => kinds) });
  await change.announce('cases', caseId);
}

const namesOf = (kinds: DocumentKind[]) =>
  kinds.map((kind) => DOCUMENT_KINDS[kind].name).join(' and ') || 'an unknown paper';

async function findEnclosure({ db }: Change, caseId: string, id: string): Promise<Enclosure> {
  const enclosure = (await enclosuresOf(db, caseId)).find((held) => held.id === id);
  if (!enclosure) throw new Refusal(404, 'That enclosure is no longer on this case.');
  return enclosure;
}

export async function relabelEnclosure(change: Change, found: Case, id: string, kinds: DocumentKind[]) {
  const caseId = found.id;
  const enclosure = await findEnclosure(change, caseId, id);
  await change.db
    .updateTable('enclosures')
    .set({ enclosure: toJson({ ...enclosure, kinds }) })
    .where((row) => row.and({ case_id: caseId, id }))
    .execute();
  await learnKinds(change, found, { ...enclosure, kinds });
  await change.audit('enclosure.relabel', caseId, { was: enclosure.kinds, now: kinds });
  await change.say(caseId, change.actor.name, `Relabelled ${namesOf(enclosure.kinds)} as ${namesOf(kinds)}.`);
}

export async function removeEnclosure(change: Change, caseId: string, id: string): Promise<void> {
  const { kinds } = await findEnclosure(change, caseId, id);
  await change.db
    .deleteFrom('enclosures')
    .where((row) => row.and({ case_id: caseId, id }))
    .execute();
  await change.audit('enclosure.remove', caseId, { kinds });
  await change.say(caseId, change.actor.name, `Removed ${namesOf(kinds)}.`);
}
