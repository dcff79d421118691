import { isDeepStrictEqual } from 'node:util';
import { dayOf, formatDay } from '@shared/text/dates';
import type { NewClaim } from '@shared/triage/claim-line';
import { correctClaim, fileClaim, mergeClaims, withoutClaimant } from '@shared/triage/file-claim';
import type { FiledClaim } from '@shared/triage/marks/filed-claim';
import { areStrangers } from '@shared/triage/signs/kinship';
import { DECISIONS } from '@shared/vocabulary/claim-terms';
import { storiesLike } from '../memory/outbox/triage-documents';
import type { DeskData } from '../memory/stores';
import type { Change } from '../platform/database/change';
import { fromJson } from '../platform/database/tables/json';
import { type Keys, markHash } from '../platform/folder/keys';
import { Refusal } from '../platform/refusal';
import { erasureGate } from '../privacy/arrivals';
import { claimIdOf, findRow, openRows } from './claim-rows';
import { keepClaims } from './keep-claims';
import { assessOn, openClaimsLinkedTo, scoreAgain } from './score-claims';

export interface Arrival {
  claim: FiledClaim;
  alike: string[];
  memory: 'hindsight' | 'ledger';
}

/** Hashes a claim, joins it to what is known under its number, and asks Hindsight about its story. Keeps nothing. */
export async function receiveClaim(
  folder: DeskData,
  desk: string,
  typed: NewClaim & { correct?: boolean },
): Promise<Arrival> {
  const known = await findRow(folder.ledger.db, desk, typed.claimNumber);
  const hash = markHash(folder.keys, desk);
  // The name need not be typed again, and must still be taken out of the story.
  const cleaned = (text?: string | null) => (text && known ? withoutClaimant(text, fromJson(known.claim), hash) : text);
  let claim = fileClaim(
    { ...typed, narrative: cleaned(typed.narrative), incidentType: cleaned(typed.incidentType) },
    hash,
  );
  if (known && typed.correct) claim = correctClaim(fromJson(known.claim), claim, typed);
  else if (known) {
    // A page seldom says when its claim was intimated, and today then stands in.
    const isAssumed = claim.intimatedOn === dayOf(folder.ledger.now()) && known.intimated_on < claim.intimatedOn;
    claim = mergeClaims(fromJson(known.claim), claim, typed);
    if (isAssumed) claim.intimatedOn = known.intimated_on;
  }
  const alike = await storiesLike(folder, desk, claim);
  return { claim, alike: alike ?? (known ? fromJson(known.alike) : []), memory: alike ? 'hindsight' : 'ledger' };
}

/** Keeps a claim and scores it. The first claim of a ring is scored again when the second shows the link. */
export async function openClaim(change: Change, keys: Keys, arrival: Arrival, correct = false): Promise<void> {
  const { db, actor, today } = change;
  const { claimNumber, intimatedOn } = arrival.claim;
  const known = await findRow(db, actor.desk, claimNumber);
  if (intimatedOn > today) throw new Refusal(400, 'A claim cannot be intimated in the future.');
  if (known?.decision && known.closed_on) {
    const closed = `${DECISIONS[known.decision].name}, ${formatDay(known.closed_on)}`;
    if (
      !correct &&
      !isDeepStrictEqual(fromJson(known.claim), { ...arrival.claim, claimNumber: fromJson(known.claim).claimNumber })
    )
      throw new Refusal(
        409,
        `${claimNumber} is already closed (${closed}), with other details. Check the number, or open that claim and correct it.`,
      );
    if (intimatedOn > known.closed_on)
      throw new Refusal(400, `It cannot be intimated after it was closed (${closed}).`);
  }
  if (known && !correct && areStrangers(fromJson(known.claim), arrival.claim))
    throw new Refusal(
      409,
      `${claimNumber} is already another claimant's. Check the number, or open that claim and correct it.`,
    );
  const { provider, professional, pair } = arrival.claim.marks;
  if (known && correct && provider && professional && !pair && fromJson(known.claim).marks.pair)
    throw new Refusal(400, 'Type both the provider and the doctor or surveyor again, as they are linked as a pair.');
  const linkedBefore = known ? await openClaimsLinkedTo(change, known) : [];
  const gate = await erasureGate(db, keys);
  await gate.refuse(arrival.claim);
  const { claim, alike } = gate.cleaned(arrival, arrival.claim);
  await keepClaims(change, [claim], alike);
  const { links, withMemory } = await assessOn(db, actor.desk, today, claim, alike);
  const touched = [claim, ...links.filter(({ strength }) => strength === 'strong')];
  const ids = touched.map((one) => claimIdOf(actor.desk, one.claimNumber));
  await scoreAgain(change, await openRows(db, actor.desk).selectAll().where('id', 'in', ids).execute());
  await scoreAgain(change, linkedBefore);
  const kept = await findRow(db, actor.desk, claim.claimNumber);
  await change.audit('triage.score', kept?.audit_id ?? actor.desk, { ...withMemory });
  await change.announce('triage');
}
