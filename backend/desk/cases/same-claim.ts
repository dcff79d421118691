import type { Claim } from '@shared/claims/claim';
import { claimKey, claimKeysOf } from '@shared/claims/claim-key';
import { eventsOf } from '@shared/claims/life/case-event';
import { isDuringStay, rankOfStage } from '@shared/claims/life/in-order';
import { runsOf } from '@shared/privacy/mentions';
import { mayBeSamePerson } from '@shared/privacy/same-person';
import { daysBetween } from '@shared/text/dates';
import type { CaseKey } from '../../platform/database/tables/cases';
import { ipKeyOf, stayKeyOf } from '../../privacy/stay-key';
import type { Case } from './find-case';

/** A batch asks for each case's keys several times, and a changed case is a new object. */
const KEYS = new WeakMap<Case, CaseKey[]>();

/** An authorisation holds for an admission within about this many days. */
const MAX_DAYS_TO_ADMISSION = 15;

/** A request that has no claim number yet, or a first answer that has no day of admission yet. */
const isBeingAdmitted = ({ claim, life }: Case) =>
  claim.claimNumber ? !claim.admittedOn && isDuringStay(life.stage) : !life.final;

/** All that a case is found by. A number that was misread is kept, as its page will be misread again. */
export function keysOf(found: Case): CaseKey[] {
  const { id, desk, claim, events } = found;
  const known = KEYS.get(found);
  if (known) return known;
  const keys = new Map<string, CaseKey>();
  function add(kind: CaseKey['kind'], claim_key: string | null, payer = claim.payer) {
    if (claim_key && !keys.has(`${payer} ${claim_key}`))
      keys.set(`${payer} ${claim_key}`, { claim_key, payer, case_id: id, desk, kind });
  }
  for (const key of claimKeysOf(claim)) add('number', key);
  add('stay', stayKeyOf(claim));
  add('stay', ipKeyOf(claim));
  if (isBeingAdmitted(found)) add('stay', stayKeyOf({ patientName: claim.patientName, admittedOn: 'soon' }));
  for (const { caseId } of eventsOf(events, 'merge')) add('case', caseId);
  const apart = eventsOf(events, 'split').flatMap(({ claimNumbers }) => claimNumbers.map(claimKey));
  for (const event of events.filter((event) => event.type === 'message'))
    for (const key of claimKeysOf(event.claim))
      if (!apart.includes(key)) add('misread', key, event.claim.payer ?? undefined);
  KEYS.set(found, [...keys.values()]);
  return keysOf(found);
}

export const mayBeSamePatient = ({ claim: one }: Case, { claim: other }: Case): boolean =>
  !one.patientName || !other.patientName || mayBeSamePerson(one.patientName, other.patientName);

/** `null` unless both have a policy number. One may leave off the other's prefix, or its year of renewal. */
function sharePolicy(one: Case, other: Case): boolean | null {
  const [ours, theirs] = [one, other].map(({ claim }) => runsOf(claim.policyNumber ?? '').join(''));
  return ours && theirs ? ours.includes(theirs) || theirs.includes(ours) : null;
}

/** `null` unless both have an IP number. `18841` is `IP/26/18841`, but `1884` is not. */
function shareIp(one: Case, other: Case): boolean | null {
  const [ours, theirs] = [one, other].map(({ claim }) => claim.ipNumber?.match(/\d+/g));
  if (!ours || !theirs) return null;
  return ours.every((run) => theirs.includes(run)) || theirs.every((run) => ours.includes(run));
}

/** A letter may name the policy's holder in place of the patient, so one policy or IP number outweighs two names. */
export const isOtherPatient = (one: Case, other: Case): boolean =>
  !mayBeSamePatient(one, other) && !sharePolicy(one, other) && !shareIp(one, other);

/** What a case is filed under. No two of a desk's cases with one insurer share it. */
export const mainKeyOf = ({ claim }: { claim: Claim }): string | null =>
  claim.claimNumber ? claimKey(claim.claimNumber) : stayKeyOf(claim) && (ipKeyOf(claim) ?? stayKeyOf(claim));

/** Why a claim can be neither a part of another case nor a case beside it, if that is so. */
export function clashOf(one: Case, other: Case): string | null {
  const { claimNumber, payer } = one.claim;
  const key = mainKeyOf(one);
  if (!key || (payer && payer !== other.claim.payer)) return null;
  const why =
    key === ipKeyOf(one.claim) ? 'Another stay on this desk has that IP number. Check it, and the name.' : NAMESAKES;
  if (!claimNumber) return key === mainKeyOf(other) && !isSameClaim(one, other) ? why : null;
  const isTaken = payer ? key === mainKeyOf(other) : claimKeysOf(other.claim).includes(key);
  return isTaken && isOtherPatient(one, other)
    ? `This desk has claim ${claimNumber} under another patient's name. Check the claim number, and the name here and on that case.`
    : null;
}

const NAMESAKES = 'Another patient of this name was admitted on the same day. Give the claim number.';

const stagesOf = ({ life }: Case) => life.heard.map(({ claim }) => rankOfStage(claim.stage));

/** An authorisation and the claim that follows it. A bill for medicines after the stay is a claim of its own. */
function leadsTo(earlier: Case, later: Case): boolean {
  const [before, after] = [stagesOf(earlier), stagesOf(later)];
  const isBeside = earlier.claim.approvedPaise && later.claim.claimType === 'reimbursement';
  const isAuthorisation = before.length > 0 && before.every((stage) => stage >= 0 && stage < rankOfStage('claim'));
  return isAuthorisation && !isBeside && after.length > 0 && Math.max(...before) < Math.min(...after);
}

const dayOfStay = ({ claim, life }: Case) => claim.admittedOn ?? life.heard[0]?.day;

function isSameStay(one: Case, other: Case): boolean {
  const [ours, theirs] = [dayOfStay(one), dayOfStay(other)];
  // Hospitals start their IP numbers afresh each year.
  if (!ours || !theirs || Math.abs(daysBetween(ours, theirs)) > MAX_DAYS_TO_ADMISSION) return false;
  const [ip, stay] = [ipKeyOf(one.claim), stayKeyOf(one.claim)];
  if (ip && ip === ipKeyOf(other.claim)) return true;
  if (shareIp(one, other) === false) return false;
  const policy = sharePolicy(one, other);
  if (stay && stay === stayKeyOf(other.claim)) return policy !== false;
  const isAnswer =
    isBeingAdmitted(one) && isBeingAdmitted(other) && !one.claim.claimNumber !== !other.claim.claimNumber;
  return isAnswer && policy === true;
}

export function isSameClaim(one: Case, other: Case): boolean {
  if (one.claim.payer !== other.claim.payer) return false;
  const [ours, theirs] = [claimKeysOf(one.claim), claimKeysOf(other.claim)];
  if (ours[0] && ours[0] === theirs[0]) return !isOtherPatient(one, other);
  const wereSplit = eventsOf(one.events, 'split').some(({ caseId }) => caseId === other.id);
  if (wereSplit) return false;
  if (ours.some((key) => theirs.includes(key))) return mayBeSamePatient(one, other);
  if (ours.length > 0 && theirs.length > 0 && !leadsTo(one, other) && !leadsTo(other, one)) return false;
  return mayBeSamePatient(one, other) && isSameStay(one, other);
}
