import { isAppeal } from '../../claims/life/case-event';
import { isDuringStay } from '../../claims/life/in-order';
import type { Life } from '../../claims/life/life';
import { type Day, formatDay } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { formatRupees, type Paise } from '../../text/rupees';
import { midSentence } from '../../text/sentences';
import { DIAGNOSIS_GROUPS } from '../../vocabulary/diagnoses';
import type { LetterKind } from '../../vocabulary/letter-kinds';
import type { AppealFile } from './appeal-file';
import type { DraftRequest, PaperAtHand, Sentence } from './draft';
import { dayOfLetter, isOwnAppeal } from './rung';
import { enclosed, needed, said, shown } from './sentences';

const on = (day: Day | null | undefined, word = 'on') => (day ? ` ${word} ${formatDay(day)}` : '');

function purposeOf(kind: LetterKind, { claim }: AppealFile): Sentence {
  const dated = on(claim.decidedOn, 'of');
  const purposes: Record<LetterKind, string> = {
    query_reply: `We write in reply to your query${dated} on this claim.`,
    reconsideration: `We write to contest your decision${dated} on this claim.`,
    grievance: `I write to record a grievance against your decision${dated} on my claim.`,
    ombudsman: `I complain under the Insurance Ombudsman Rules, 2017 against the insurer's decision${dated} on my claim.`,
  };
  return said(purposes[kind]);
}

function stayOf(file: AppealFile): Sentence[] {
  const { admittedOn, claim } = file;
  const diagnoses = file.all('diagnosis', ['discharge_summary', 'doctor_certificate']);
  const diagnosis = diagnoses.find(
    ({ quote }) => !['provisional', 'suspici'].some((word) => quote.toLowerCase().includes(word)),
  );
  const discharged = claim.dischargedOn ?? file.first('discharged_on', ['discharge_summary'])?.value;
  const days =
    admittedOn && discharged && discharged !== admittedOn
      ? `${on(admittedOn, 'from')}${on(discharged, 'to')}`
      : on(admittedOn);
  const isProposed = admittedOn && claim.decidedOn && admittedOn > claim.decidedOn;
  const spell = isProposed
    ? 'proposed admission'
    : DIAGNOSIS_GROUPS[claim.diagnosisGroup ?? 'other'].isCourse
      ? 'treatment'
      : 'admission';
  const illness = diagnosis ? ` for ${midSentence(diagnosis.value)}` : '';
  return days || illness ? [shown(`It concerns the ${spell}${days}${illness}`, diagnosis)] : [];
}

const FIRST_REFUSAL = phrases('our (?:rejection|repudiation|denial)');
const OUR_APPEAL = phrases('your (?:representation|appeal|request for reconsideration)');
/** A payer gives the date of an earlier step just after its name. */
const RECALLED_CHARACTERS = 55;

/** An appeal that the desk has not recorded is known by the payer's answer to it, and perhaps by its copy. */
function appealOnPaper({ heard }: Life, file: AppealFile): Sentence {
  const copy = (file.enclosures as PaperAtHand[]).find(isOwnAppeal);
  const answered = heard.findLast(({ claim }) => claim.answersAppeal)?.claim.decidedOn ?? file.claim.decidedOn;
  const recalled = (step: RegExp) =>
    findDays(
      file.denial.slice(step.exec(file.denial.toLowerCase())?.index ?? Infinity).slice(0, RECALLED_CHARACTERS),
    )[0]?.day;
  const [first, asked] = [recalled(FIRST_REFUSAL), (copy && dayOfLetter(copy)) ?? recalled(OUR_APPEAL)];
  const text = `${first ? `The claim was first refused${on(first)}. ` : ''}Reconsideration was asked for${on(asked)}, and was refused${on(answered)}.`;
  return copy ? enclosed(text, copy) : said(text);
}

/** Each earlier appeal, and how it ended. The Ombudsman hears only what was first put to the insurer in writing. */
function historyOf({ kind, life }: DraftRequest, file: AppealFile): Sentence[] {
  if (kind === 'query_reply') return [];
  const sent = life?.timeline.flatMap((event) => (event.type === 'sent' && isAppeal(event) ? event : [])) ?? [];
  const earlier = sent.map(({ id, what, on: day }) => {
    const round = life?.rounds.find(({ appeal }) => appeal?.id === id);
    const asked =
      what === 'grievance' ? 'A grievance was sent to the insurer' : 'The hospital asked for reconsideration';
    const ended = round?.result === 'rejected' ? 'that was refused' : 'only a part was allowed';
    return said(`${asked}${on(day)}${round ? `, and ${ended}${on(round.on)}` : ''}.`);
  });
  if (
    kind !== 'reconsideration' &&
    sent.length === 0 &&
    life &&
    (life.heard.some(({ claim }) => claim.answersAppeal) || file.enclosures.some(isOwnAppeal))
  )
    earlier.push(appealOnPaper(life, file));
  const [first] = life?.heard.filter(({ claim }) => claim.status === 'denied' || claim.status === 'partly_paid') ?? [];
  const isLater = first?.claim.decidedOn && first.claim.decidedOn !== file.claim.decidedOn;
  const opened =
    isLater && (sent.length > 0 || kind !== 'reconsideration')
      ? [said(`The claim was first decided${on(first.claim.decidedOn)}.`)]
      : [];
  if (kind !== 'ombudsman' || sent.some(({ what }) => what === 'grievance')) return [...opened, ...earlier];
  const complaint = file.first('complained_on');
  const day = complaint?.value ?? file.payersOwn('complained_on')[0]?.value;
  const complained = day
    ? shown(`I complained to the insurer in writing${on(String(day))}, and the matter remains unresolved`, complaint)
    : needed({
        what: 'the date of the written complaint to the insurer, and its reply or that none came in a month',
        from: 'family',
      });
  return [...opened, ...earlier, complained];
}

function sumsOf({ kind, claim, life }: DraftRequest, contested: Paise | null): Sentence[] {
  const { claimedPaise: claimed, approvedPaise: approved } = claim;
  if (kind === 'query_reply')
    return claimed
      ? [said(`The sum ${isDuringStay(claim.stage) ? 'requested' : 'claimed'} is ${formatRupees(claimed)}.`)]
      : [];
  const paid =
    claimed && approved ? [said(`Of ${formatRupees(claimed)} claimed, ${formatRupees(approved)} was approved.`)] : [];
  const authorised =
    life?.authorisedPaise && life.cutAfterApprovalPaise > 0
      ? [said(`The final authorisation was for ${formatRupees(life.authorisedPaise)}.`)]
      : [];
  if (contested === 0) return paid;
  if (!contested) return [...paid, needed({ what: 'the sum contested', from: 'billing' })];
  const rest = claimed && approved ? claimed - approved - contested : 0;
  const whole = isDuringStay(claim.stage) ? 'the whole request of ' : 'the whole claim of ';
  const others = rest > 0 ? `; the other ${formatRupees(rest)} deducted is not contested here` : '';
  return [
    ...paid,
    ...authorised,
    said(`The sum contested is ${contested === claimed ? whole : ''}${formatRupees(contested)}${others}.`),
  ];
}

/** What the letter is, whose stay, what came before and how much is at stake. */
export const openingOf = (request: DraftRequest, file: AppealFile, contested: Paise | null): Sentence[] => [
  contested === 0
    ? said(`We refer to your decision${on(file.claim.decidedOn, 'of')} on this claim.`)
    : purposeOf(request.kind, file),
  ...stayOf(file),
  ...historyOf(request, file),
  ...sumsOf(request, contested),
];

const CONCESSION = 'we do not contest the decision';
const TREAT_AS_ANSWERED = 'We request that you treat the query as answered';

export const concedes = (letter: string): boolean => letter.toLowerCase().includes(CONCESSION);
export const closesReply = (paragraph: string): boolean => paragraph.startsWith(TREAT_AS_ANSWERED);

/** The one request: to authorise until the patient has gone home, and after that to pay what is still unpaid. */
export function requestOf({ kind, claim }: DraftRequest, contested: Paise | null): Sentence[] {
  if (contested === 0)
    return [said(`On the terms before us ${CONCESSION}. Please send the clause and the working, for our record.`)];
  const sum = contested ? formatRupees(contested) : 'the sum contested';
  const isUnbilled = isDuringStay(claim.stage) || claim.stage === 'discharge';
  const [authorise, pay] = claim.approvedPaise
    ? [`a further ${sum}`, `the balance of ${sum}`]
    : [`cashless treatment for ${sum}`, sum];
  const asked = claim.claimedPaise ? `the ${formatRupees(claim.claimedPaise)} requested` : 'the request';
  const remedy = isUnbilled ? `authorise ${authorise}` : `pay ${pay}`;
  const requests: Record<LetterKind, string[]> = {
    reconsideration: [`We request that you reconsider the decision and ${remedy}.`],
    query_reply: [`${TREAT_AS_ANSWERED} and ${isUnbilled ? `authorise ${asked}` : 'process the claim'}.`],
    grievance: [
      `I request that you reverse the decision and ${remedy}, within the 14 days allowed for resolving a grievance.`,
    ],
    ombudsman: [
      'By signing, I declare that this matter is not before any court, consumer commission or arbitrator.',
      `I request an award directing the insurer to pay ${pay}.`,
    ],
  };
  return requests[kind].map(said);
}
