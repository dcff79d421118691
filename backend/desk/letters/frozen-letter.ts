import type { FrozenLetter } from '@shared/api/appeals';
import { changesSince, contradictedSince, snapshotOf } from '@shared/appeals/case-changes';
import { frameLetter, type LetterRequest } from '@shared/appeals/letter/letter';
import { dayOf } from '@shared/text/dates';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { AppealRow } from '../../platform/database/tables/letters';
import type { Keys } from '../../platform/folder/keys';
import { findDesk } from '../../platform/people/desks';
import { Refusal } from '../../platform/refusal';
import { unseal } from '../../privacy/sealed';
import { billOf } from '../cases/bill';
import { enclosuresOf } from '../cases/enclosures';
import { type Case, findCase } from '../cases/find-case';

type Frozen = Pick<FrozenLetter, 'body' | 'letter' | 'snapshot'>;
type Written = Pick<LetterRequest, 'kind' | 'body' | 'enclosures' | 'on'>;

const snapshotOfCase = async (db: Db, found: Case) =>
  snapshotOf({ claim: found.claim, enclosures: await enclosuresOf(db, found.id), bill: await billOf(db, found) });

/** The whole letter as its approver reads it, and the case as it then stands. */
export async function freeze(db: Db, desk: string, found: Case, written: Written): Promise<Frozen> {
  const { hospital, address } = await findDesk(db, desk);
  const letter = frameLetter({ ...written, claim: found.claim, letterhead: { id: found.desk, hospital, address } });
  return { body: written.body, letter, snapshot: await snapshotOfCase(db, found) };
}

/** A letter of an earlier release, or of lost keys, has only its redacted text, and is put together from that. */
export async function frozenLetter(db: Db, keys: Keys, row: AppealRow): Promise<FrozenLetter> {
  const found = await findCase(db, row.desk, row.case_id);
  const enclosures = fromJson(row.enclosures);
  const exact = await unseal<Frozen>(keys, row.frozen);
  const on = row.sent_on ?? dayOf(new Date(row.written_at));
  const frozen = exact ?? (await freeze(db, row.desk, found, { kind: row.kind, body: row.text, enclosures, on }));
  const { snapshot, body } = frozen;
  const changes =
    row.state === 'sent'
      ? []
      : [
          ...changesSince(snapshot, await snapshotOfCase(db, found), enclosures),
          ...contradictedSince(snapshot, body, found.claim, await enclosuresOf(db, found.id), on),
        ];
  return { ...frozen, isExact: exact !== null, changes };
}

export function refuseLapsed({ changes }: FrozenLetter): void {
  const reasons = changes.flatMap(({ says, undoesApproval }) => (undoesApproval ? says : []));
  if (reasons.length > 0)
    throw new Refusal(409, `The case has changed since this letter was written. ${reasons.join(' ')} Edit it again.`);
}
