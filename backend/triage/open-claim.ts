import type { NewClaim } from '@shared/triage/claim-line';
import { fileClaim, mergeClaims } from '@shared/triage/file-claim';
import type { FiledClaim } from '@shared/triage/marks/filed-claim';
import { storiesLike } from '../memory/outbox/triage-documents';
import type { DeskData } from '../memory/stores';
import type { Change } from '../platform/database/change';
import { fromJson } from '../platform/database/tables/json';
import type {} from '../platform/folder/data-folder';
import { type Keys, markHash } from '../platform/folder/keys';
import { erasureGate } from '../privacy/arrivals';
import { claimIdOf, findRow, openRows } from './claim-rows';
import { keepClaims } from './keep-claims';
import { assessOn, scoreAgain } from './score-claims';

export interface Arrival {
  claim: FiledClaim;
  alike: string[];
  memory: 'hindsight' | 'ledger';
}

/** Hashes a claim, joins it to what is known under its number, and asks Hindsight about its story. Keeps nothing. */
export async function receiveClaim(folder: DeskData, desk: string, typed: NewClaim): Promise<Arrival> {
  const known = await findRow(folder.ledger.db, desk, typed.claimNumber);
  const filed = fileClaim(typed, markHash(folder.keys, desk));
  // A page seldom says when its claim was intimated, so the first day given stands.
  const claim = known ? { ...mergeClaims(fromJson(known.claim), filed), intimatedOn: known.intimated_on } : filed;
  const alike = await storiesLike(folder, desk, claim);
  return { claim, alike: alike ?? (known ? fromJson(known.alike) : []), memory: alike ? 'hindsight' : 'ledger' };
}

/** Keeps a claim and scores it. The first claim of a ring is scored again when the second shows the link. */
export async function openClaim(change: Change, keys: Keys, arrival: Arrival): Promise<void> {
  const { db, actor, today } = change;
  const gate = await erasureGate(db, keys);
  await gate.refuse(arrival.claim);
  const { claim, alike } = gate.cleaned(arrival, arrival.claim);
  await keepClaims(change, [claim], alike);
  const { links, withMemory } = await assessOn(db, actor.desk, today, claim, alike);
  const touched = [claim, ...links.filter(({ strength }) => strength === 'strong')];
  const ids = touched.map(({ claimNumber }) => claimIdOf(actor.desk, claimNumber));
  await scoreAgain(change, await openRows(db, actor.desk).selectAll().where('id', 'in', ids).execute());
  const kept = await findRow(db, actor.desk, claim.claimNumber);
  await change.audit('triage.score', kept?.audit_id ?? actor.desk, { ...withMemory });
  await change.announce('triage');
}
