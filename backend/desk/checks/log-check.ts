import type { CheckAtDoor } from '@shared/api/checks';
import { checkWithoutPatient, namesCase } from '@shared/api/checks';
import { SPEAKERS } from '@shared/api/events';
import { BLANK_CLAIM } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { type Item, nameOfItem } from '@shared/rules/item';
import { WAIVER_KINDS, type Waiver } from '@shared/rules/waiver';
import { dayOf, formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { STAGES } from '@shared/vocabulary/claim-terms';
import { nameOfPayer } from '@shared/vocabulary/payers';
import type { Change } from '../../platform/database/change';
import { toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { changeCase } from '../cases/add-events';
import { addEnclosures } from '../cases/enclosures';
import { recorderFor } from '../cases/event-ids';
import { type Case, findCaseOf } from '../cases/find-case';
import { openCase } from '../cases/open-case';
import { proposeFromOverrides } from '../proposing/propose-from-overrides';
import { callSupervisor } from '../queue/overrides';

const NOBODY = 'Nobody was signed in';

const namesOf = (items: Item[]) => items.map(nameOfItem).join(', ');

/** A send is an event of its claim's case, which it opens if need be. Anything else only finds the case. */
async function caseFor(change: Change, check: CheckAtDoor): Promise<Case | null> {
  const { packet, claimNumber, patientName, policyNumber, ipNumber, at } = check;
  const { payer, tpa, diagnosisGroup, claimType, claimedPaise, admittedOn = null, dischargedOn = null } = packet;
  if (!payer || !namesCase(check)) return null;
  const known = claimNumber ? await findCaseOf(change.db, change.actor.desk, { payer, claimNumber }) : null;
  if (check.outcome !== 'sent') return known ?? null;
  const documents = [...new Set(packet.enclosures.flatMap(({ kinds }) => kinds))];
  const sending = { type: 'sent', what: packet.stage, on: dayOf(at), at, documents } as const;
  // A known case keeps the particulars that the payer's own pages gave.
  if (known) return changeCase(change, known, [recorderFor(change)(sending)]);
  const stated = { payer, tpa, diagnosisGroup, claimType, claimedPaise, admittedOn, dischargedOn };
  const claim = { ...BLANK_CLAIM, ...stated, claimNumber, patientName, policyNumber };
  const open = (ipNumber: string | null) =>
    openCase(change, { claim: { ...claim, ipNumber }, from: 'form', at, deeds: [sending] });
  // The packet has gone, so a mistyped IP number that is another patient's must not keep it out of the log.
  return open(ipNumber).catch((error) => (ipNumber && error instanceof Refusal ? open(null) : Promise.reject(error)));
}

const describeWaiver = ({ kind, items, reason }: Waiver) =>
  `${WAIVER_KINDS[kind].name}: ${namesOf(items)} ("${reason}")`;

/** Enough to find a packet that has no claim number yet, without naming the patient. */
const nameOfPacket = ({ packet, claimNumber, portal }: CheckAtDoor) =>
  [
    [packet.payer && nameOfPayer(packet.payer), 'claim', claimNumber].filter(Boolean).join(' '),
    packet.claimedPaise && formatRupees(packet.claimedPaise),
    packet.admittedOn && `admitted ${formatDay(packet.admittedOn)}`,
    `at ${portal}`,
  ]
    .filter(Boolean)
    .join(', ');

function describe({ outcome, packet, missing, verdict }: CheckAtDoor, waivers: Waiver[]): string | null {
  const stage = STAGES[packet.stage].name.toLowerCase();
  if (outcome === 'waived') return `${waivers.map(describeWaiver).join('; ')}.`;
  if (outcome === 'blocked') return `Blocked the ${stage} packet. Missing: ${namesOf(missing)}.`;
  if (outcome === 'confirmed')
    return `The clerk confirmed what the guard could not see: ${namesOf(missing) || 'the packet'}.`;
  if (outcome !== 'sent') return null;
  return `The ${stage} packet was sent${verdict === 'block' ? `, on the clerk's word for: ${namesOf(missing)}` : ''}.`;
}

export async function logCheck(change: Change, given: CheckAtDoor): Promise<void> {
  if (await change.db.selectFrom('checks').select('id').where('id', '=', given.id).executeTakeFirst()) return;
  const found = await caseFor(change, given);
  // The case may know a name that the portal's form did not show.
  const stripped = checkWithoutPatient(given, given);
  const check = found ? checkWithoutPatient(stripped, found.claim) : stripped;
  const { id, at, portal, outcome, version, verdict, missing, packet, claimNumber, waivers } = check;
  const by = check.signedOut ? NOBODY : change.actor.name;
  await change.db
    .insertInto('checks')
    .values({
      id,
      at,
      portal,
      outcome,
      version,
      verdict,
      desk: change.actor.desk,
      by,
      missing: toJson(missing),
      waivers: toJson(waivers),
      packet: toJson(packet),
      case_id: found?.id ?? null,
      claim_number: claimNumber,
      claim_key: claimNumber && claimKey(claimNumber),
      payer: packet.payer,
      tpa: packet.tpa,
      diagnosis_group: packet.diagnosisGroup,
      claim_type: packet.claimType,
      stage: packet.stage,
      claimed_paise: packet.claimedPaise,
      kinds: toJson([...new Set(packet.enclosures.flatMap(({ kinds }) => kinds))]),
    })
    .execute();
  await change.audit(`check.${outcome}`, id, { version, verdict, missing });

  const told = describe(check, waivers);
  if (found && outcome === 'sent') await addEnclosures(change, found, check.enclosures);
  if (found && told) await change.say(found.id, SPEAKERS.scrubber, told);
  if (outcome === 'blocked' && !found) await change.announce('cases');
  if (outcome === 'waived') {
    await callSupervisor(change, { caseId: found?.id ?? null, text: `${told} On ${nameOfPacket(check)}.`, by });
    await proposeFromOverrides(change, check);
  }
}
