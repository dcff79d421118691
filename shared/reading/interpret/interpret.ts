import type { Claim, ClaimField } from '../../claims/claim';
import { tieRows, totalOfRun, worthOf } from '../../claims/deductions/tie-rows';
import { yearIn } from '../../text/write-in-full';
import type { Entry } from '../entries/entry';
import type { Account } from '../fields/cuts';
import { historyOf } from '../fields/events';
import { type Found, factsIn, firstOf, isProse, under, unsure } from '../fields/finding';
import { findGrounds } from '../fields/grounds';
import { findNumbers, findUtr } from '../fields/numbers';
import { findOutcome } from '../fields/outcome';
import {
  findClaimType,
  findDecisionDay,
  findDiagnosis,
  findIpNumber,
  findPatientName,
  findReplyBy,
  findTimeOf,
  parsePolicyNumber,
} from '../fields/particulars';
import { findParties, type Parties } from '../fields/parties';
import { sentenceValues } from '../fields/sentence-values';
import { findAppealAnswer, findStage } from '../fields/stage';
import { findInstalment, findPatientShare, statedSums } from '../fields/stated-sums';
import { groupStatus, isPaid, labelledStatus, unlabelledStatus } from '../fields/status';
import { findStay, withDayFirst } from '../fields/stay';
import { findSums, type Sums } from '../fields/sums';
import { unlistedValues } from '../fields/unlisted-rows';
import { withoutLineSums } from './line-sums';
import { realClaims } from './real-claims';
import { splitClaims } from './split-claims';

/** Each field of one claim, with the entry that it was read from. */
export type Findings = { [Name in ClaimField]: Found<NonNullable<Claim[Name]>> } & {
  /** What stands where the status should, in words that give none. */
  unknownStatus: Found<string>;
};

/** What a list page or a payment advice says of all its claims. */
type Setting = Parties & Pick<Findings, 'claimType' | 'patientName' | 'policyNumber' | 'utr' | 'status' | 'decidedOn'>;

function withSentenceValues(entries: Entry[]): Entry[] {
  const sentences = factsIn(entries.filter(isProse));
  const today = entries.some(({ element }) => element) ? undefined : findDecisionDay(entries, null)?.value;
  const dated = sentences.length > 0 ? entries.find(({ field, text }) => field !== 'other' && yearIn(text)) : undefined;
  return [...entries, ...unlistedValues(entries), ...sentenceValues(sentences, dated && yearIn(dated.text), today)];
}

const OPEN_TAB = '[role=tab][aria-selected=true]';
const namesBothTypes = (text: string) => /cash ?less|pre-?auth/i.test(text) && /reimburs/i.test(text);

const statusOf = (entries: Entry[]) => labelledStatus(entries) ?? unlabelledStatus(entries);

/** "Could not be paid" is said of one line too. Where the cuts add up and leave a sum approved, the claim is not denied. */
function asItsAccountShows(stated: Findings['status'], sums: Sums, account?: Account): Findings['status'] {
  const [claimed = 0, approved = 0] = [sums.claimedPaise?.value, sums.approvedPaise?.value];
  if (stated?.value !== 'denied' || stated.entry.field === 'status' || !account || !approved || claimed <= approved)
    return stated;
  const cuts = tieRows(account(), claimed - approved);
  return cuts?.some((cut) => worthOf(cut) > 2) ? { ...stated, value: 'partly_paid', sure: false } : stated;
}

/** Under any heading, the sum billed is the total of a table from which the cuts lead to the sum approved. */
function withBillTotal(sums: Sums, account?: Account): Sums {
  const approved = sums.approvedPaise;
  if (sums.claimedPaise || !approved?.value || !account) return sums;
  const runs = account();
  const leadsToApproved = (total: number) =>
    total > approved.value && tieRows(runs, total - approved.value)?.some((cut) => worthOf(cut) > 2);
  const value = runs.flatMap((run) => totalOfRun(run) ?? []).find(leadsToApproved);
  return value ? { ...sums, claimedPaise: { value, entry: approved.entry, sure: false } } : sums;
}

function interpretClaim(own: Entry[], setting?: Setting, heading?: Entry, account?: Account): Findings {
  const { standing, latest, stamp, isOvertaken, earlier } = historyOf(own);
  const stated =
    labelledStatus(standing) ??
    (isOvertaken ? unsure(unlabelledStatus(standing) ?? statusOf(latest)) : statusOf(latest)) ??
    unlabelledStatus(standing) ??
    groupStatus(heading, own) ??
    setting?.status ??
    null;
  // "Approved" and then "Paid" are one decision, and its sums and remarks may stand in either event.
  const decided = earlier.findIndex((event) => {
    const was = statusOf(event)?.value;
    return was && was !== stated?.value && !(isPaid(was) && isPaid(stated?.value));
  });
  const current = withSentenceValues([
    ...standing,
    ...latest,
    ...earlier.slice(0, decided < 0 ? undefined : decided).flat(),
  ]);
  const all = earlier.length > 0 ? withSentenceValues([...standing, ...latest, ...earlier.flat()]) : current;
  const sentences = factsIn(own.filter(isProse));

  const utr = findUtr(current, sentences) ?? (isPaid(stated?.value) || !stated ? (setting?.utr ?? null) : null);
  const sums = withBillTotal(findSums(current, all, utr !== null), account);
  const { claimedPaise, taxWithheldPaise, receivedPaise } = sums;
  const { admittedOn, dischargedOn } = findStay(all);
  const claimType = findClaimType(own) ?? setting?.claimType ?? null;
  const decidedOn = findDecisionDay(current, stamp) ?? setting?.decidedOn ?? null;
  const stage = findStage(current, stated, { sums, admittedOn, dischargedOn, utr, claimType, decidedOn });
  const { status, approvedPaise } = findOutcome(current, asItsAccountShows(stated, sums, account), stage?.value, sums);

  const { claimNumber, otherNumbers } = findNumbers([...own, ...unlistedValues(own)]);
  const { payer, tpa } = findParties(own, setting);
  const shortPaise = claimedPaise && approvedPaise && claimedPaise.value - approvedPaise.value;
  const { reasons, denialText, clause, deductions, questions } = findGrounds(current, status, shortPaise, account);
  // Spreading the parts into one object is slow enough to show on a long list.
  return {
    claimNumber,
    otherNumbers,
    payer,
    tpa,
    status,
    unknownStatus: status ? null : firstOf(under(standing, 'status'), (text) => text),
    stage,
    reasons,
    denialText,
    clause,
    deductions,
    questions,
    diagnosisGroup: findDiagnosis(all, sentences),
    claimType,
    claimedPaise,
    approvedPaise,
    taxWithheldPaise,
    receivedPaise,
    raisedByPaise: statedSums(current, 'increase')[0] ?? null,
    asksFor: null,
    isInstalment: stage?.value === 'payment' ? findInstalment(own) : null,
    patientSharePaise: findPatientShare(current),
    utr,
    admittedOn,
    dischargedOn,
    decidedOn,
    decidedTime: findTimeOf(decidedOn),
    answersAppeal: findAppealAnswer(current),
    replyBy: findReplyBy([...current, ...sentenceValues(own.filter(isProse))], decidedOn?.value ?? null),
    patientName: findPatientName(own, sentences) ?? setting?.patientName ?? null,
    policyNumber: firstOf(under(own, 'policyNumber'), parsePolicyNumber) ?? setting?.policyNumber ?? null,
    ipNumber: findIpNumber(own),
  };
}

/**
 * The one interpreter: the claims that the neutral form of any page or letter holds. `taught` values replace
 * the guesses where there is one claim.
 */
export function interpret(entries: Entry[], taught: Entry[] = [], account?: Account): Findings[] {
  const claims = splitClaims(withDayFirst(entries.filter(({ zone }) => zone !== 'notice')));
  if (claims[0] && claims.length === 1) {
    const guessed = claims[0].own.filter(({ field }) => !taught.some((entry) => entry.field === field));
    return realClaims(
      [interpretClaim([...taught, ...withoutLineSums(guessed)], undefined, undefined, account)],
      taught,
    );
  }
  const around = claims[0]?.around ?? [];
  const typesNamed = around
    .filter((entry) => entry.zone !== 'menu' && /cash ?less|reimburs/i.test(entry.text))
    .map(({ text }) => text)
    .join(' ');
  // A page's own words are its menus and filters, but a letter's are about every claim in it.
  const ofLetter = around.filter(({ element }) => !element);
  const utr = findUtr(around, factsIn(ofLetter.filter(isProse)));
  // A portal called "e-Preauth" lists reimbursements too.
  const unbranded = around.filter(({ zone }) => zone !== 'brand');
  // A list's own heading, or the tab that is open, outweighs the links to the other lists.
  const titles = around.filter(({ zone, element }) => zone === 'heading' || element?.closest(OPEN_TAB));
  const titled = titles.flatMap((entry) => findClaimType([{ ...entry, zone: 'heading' }]) ?? []);
  const setting: Setting = {
    utr,
    status: utr && { ...utr, value: 'approved' },
    decidedOn: findDecisionDay(utr ? around : ofLetter, null),
    ...findParties(around),
    claimType:
      (namesBothTypes(titles.map(({ text }) => text).join(' ')) ? null : titled[0]) ??
      (namesBothTypes(typesNamed) ? null : findClaimType(unbranded)),
    patientName: findPatientName(around, []),
    policyNumber: firstOf(under(around, 'policyNumber'), parsePolicyNumber),
  };
  return realClaims(
    claims.map(({ own, heading }) => interpretClaim(own, setting, heading)),
    taught,
  );
}
