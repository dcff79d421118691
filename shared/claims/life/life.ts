import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE, sumOf } from '../../text/rupees';
import type { MessageStage, Status } from '../../vocabulary/claim-terms';
import type { Claim } from '../claim';
import { claimKey, numbersIn } from '../claim-key';
import {
  type CaseEvent,
  type Correction,
  eventsOf,
  isAppeal,
  isStayRequest,
  type Message,
  type ResultEvent,
  type Sending,
} from './case-event';
import { type Course, cutAfterApproval, type Heard, isAwaitingAnswer, newCourse, recoveredIn } from './course';
import { hear } from './hear';
import { daysOf, isDuringStay, type Placed, rankOfStage } from './in-order';
import { correctedMessages } from './messages';
import type { NextStep } from './next-steps';
import { paidIn, receivedIn, taxIn } from './payments';
import { appeal, takeResult } from './rounds';

type PlacedDeed = Placed<Sending | ResultEvent>;

export interface Life extends Course {
  /** The claim as it now stands, with the query or the decision that is to be answered. */
  claim: Claim;
  /** The query or decision now to be answered. */
  currentMessage: Heard | null;
  next: NextStep;
  /** The final decision, with the sums of the whole claim, from which the patient's share is worked out. */
  finalDecision: Claim | null;
  /** What the payer allows and has not paid; `null` while that cannot be told. */
  balancePaise: Paise | null;
  cutAfterApprovalPaise: Paise;
  writtenOffPaise: Paise;
  cutsGivenUpPaise: Paise;
  recoveredPaise: Paise;
  /** Messages as corrected, sendings and results, in the order in which they count. */
  timeline: (Heard | PlacedDeed)[];
  overtaken: Correction[];
}

function doDeed(course: Course, deed: PlacedDeed): void {
  if (deed.type === 'result') {
    takeResult(course, deed);
    return;
  }
  // A request that is sent again has waited since it first went.
  if (isStayRequest(deed.what) && course.awaited?.what === deed.what) return;
  if (isAppeal(deed)) appeal(course, deed);
  else if (deed.what === 'query_reply') course.queries = [];
  else if (deed.what === 'claim') {
    course.filedOn ??= deed.on;
    if (isDuringStay(course.refusal?.message.claim.stage ?? null) && !isAwaitingAnswer(course)) course.refusal = null;
  }
  course.awaited = deed;
}

/** Within a day, the desk's move comes as soon as there is something for it to answer, unless both times are known. */
function comesBefore(course: Course, deed: PlacedDeed, next: Heard): boolean {
  if (deed.moment !== null && next.moment !== null) return deed.moment < next.moment;
  if (deed.type === 'result') return false;
  // A letter that the desk had already read cannot answer a later request.
  if (isStayRequest(deed.what) && deed.at && next.claim.status && next.seenAt < deed.at) return false;
  const { status, stage, questions, answersAppeal } = next.claim;
  const isNewRefusal = (status === 'denied' || status === 'partly_paid') && !answersAppeal;
  if (isAppeal(deed)) return course.refusal !== null && !isAwaitingAnswer(course) && !isNewRefusal;
  // A query that lists nothing of its own is a reminder, which the day's reply answers too.
  if (deed.what === 'query_reply') return course.queries.length > 0 && (status !== 'query' || questions.length > 0);
  const sentAt = deed.what as MessageStage;
  return rankOfStage(stage ?? sentAt) >= rankOfStage(sentAt);
}

/** Every number of the claim. The one that its furthest stage goes by comes first. */
function numbersOf(messages: Message[], events: CaseEvent[]): string[] {
  const apart = eventsOf(events, 'split').flatMap(({ claimNumbers }) => claimNumbers.map(claimKey));
  const furthest = messages.toReversed().sort((a, b) => rankOfStage(b.claim.stage) - rankOfStage(a.claim.stage));
  const byKey = new Map<string, string>();
  for (const number of furthest.flatMap(({ claim }) => numbersIn(claim)))
    if (!byKey.has(claimKey(number)) && !apart.includes(claimKey(number))) byKey.set(claimKey(number), number);
  return [...byKey.values()];
}

function balanceOf({ approvedPaise, payments, final }: Course, writtenOffPaise: Paise): Paise | null {
  if (approvedPaise === null || !final || payments.some(({ receivedPaise }) => receivedPaise === null)) return null;
  const left = approvedPaise - paidIn(payments) - writtenOffPaise;
  return left > ROUNDING_PAISE * payments.length ? left : 0;
}

/** The desk's register says that the patient has left, and gives no approved sum and no sending. */
const isOnlyDischarged = ({ final, filedOn, awaited }: Course, last?: Message) =>
  !(final || filedOn || awaited) &&
  last?.from === 'register' &&
  last.claim.status === 'pending' &&
  !last.claim.stage &&
  last.claim.dischargedOn !== null;

function nextStep(course: Course, writtenOffPaise: Paise, last?: Message): NextStep {
  const { queries, refusal, authorisedPaise, approvedPaise, filedOn, heard, awaited, payments } = course;
  if (queries.length > 0) return 'reply';
  if (!awaited && heard.length === 0 && course.admission) return 'request';
  if (!awaited && (heard.length === 0 || heard.at(-1)?.claim.status === 'closed')) return 'none';
  const balance = balanceOf(course, writtenOffPaise);
  const isGivenUp = balance === 0 && (writtenOffPaise > 0 || refusal?.state === 'written_off');
  if (authorisedPaise && approvedPaise && !filedOn && !isGivenUp) return 'dispatch';
  if (refusal?.state === 'open') return 'appeal';
  if (isOnlyDischarged(course, last)) return 'dispatch';
  if (refusal?.state === 'upheld') return 'escalate';
  const isPaidUp = (payments.length > 0 || isGivenUp) && !balance && !isAwaitingAnswer(course);
  return isPaidUp ? 'none' : 'wait';
}

function statusOf(course: Course): Status | null {
  const { queries, refusal, approvedPaise, heard, awaited, rounds } = course;
  const last = heard.at(-1)?.claim.status;
  if (queries.length > 0 || last === 'closed') return last ?? null;
  if (refusal && !(refusal.state === 'rightful' && rounds.length > 0)) {
    const isDenied = refusal.message.claim.status === 'denied';
    return isDenied && (approvedPaise === 0 || isDuringStay(refusal.message.claim.stage)) ? 'denied' : 'partly_paid';
  }
  if (approvedPaise || refusal || last === 'approved') return 'approved';
  return last || awaited ? 'pending' : null;
}

/** Open queries are answered together, and the last one's day to reply by holds. */
function queriesTogether([first, ...more]: Heard[]): Heard | undefined {
  const all = [first, ...more].flatMap((query) => query?.claim ?? []);
  const last = more.at(-1);
  if (!last) return first;
  const questions = new Map(all.flatMap((claim) => claim.questions).map((question) => [question.text, question]));
  const denialText = [...new Set(all.flatMap((claim) => claim.denialText ?? []))].join('\n') || null;
  const reasons = [...new Set(all.flatMap((claim) => claim.reasons))];
  return { ...last, claim: { ...last.claim, questions: [...questions.values()], denialText, reasons } };
}

/** All that follows from a case's events. Neither their order nor a repeat changes it. */
export function lifeOf(given: CaseEvent[]): Life {
  const events = [...new Map(given.map((event) => [event.id, event])).values()];
  const { messages, overtaken } = correctedMessages(events);
  const course = newCourse();
  const timeline: Life['timeline'] = [];
  for (const day of daysOf(messages, [...eventsOf(events, 'sent'), ...eventsOf(events, 'result')])) {
    let deeds = day.deeds;
    for (const message of [...day.messages, null]) {
      deeds = deeds.filter((deed) => {
        if (message && !comesBefore(course, deed, message)) return true;
        doDeed(course, deed);
        timeline.push(deed);
        return false;
      });
      if (!message) break;
      hear(course, message);
      timeline.push(message);
    }
  }

  const writeOffs = eventsOf(events, 'write_off');
  const writtenOffPaise = sumOf(writeOffs, ({ balancePaise }) => balancePaise);
  // A cut that was given up may later be read from an earlier message, such as the letter behind a list's row.
  const refusedAt = timeline.findIndex(({ id }) => id === course.refusal?.message.id);
  const isWrittenOff = writeOffs.some(({ against }) => timeline.slice(refusedAt).some(({ id }) => id === against));
  if (course.refusal && isWrittenOff && !isAwaitingAnswer(course)) course.refusal.state = 'written_off';

  const { particulars, refusal, heard, payments, stage, claimedPaise, approvedPaise } = course;
  const status = statusOf(course);
  const refused = status === 'denied' || status === 'partly_paid' ? refusal?.message : undefined;
  const currentMessage = queriesTogether(course.queries) ?? refused ?? heard.at(-1) ?? null;
  const words = status === 'pending' ? particulars : (currentMessage?.claim ?? particulars);
  const told = timeline.filter((event) => event.type === 'message');
  const [claimNumber = null, ...otherNumbers] = numbersOf(told, events);
  const isPaidOut = payments.length > 0;
  const isKnown = payments.every(({ receivedPaise }) => receivedPaise !== null);
  const { reasons, denialText, clause, deductions, questions, replyBy, decidedOn, decidedTime } = words;
  const claim: Claim = {
    ...particulars,
    claimNumber,
    otherNumbers,
    status,
    stage,
    claimedPaise,
    approvedPaise,
    reasons,
    denialText,
    clause,
    deductions,
    questions,
    replyBy,
    decidedOn,
    decidedTime,
    patientSharePaise: course.final?.claim.patientSharePaise ?? null,
    taxWithheldPaise: isPaidOut ? taxIn(payments) : null,
    receivedPaise: isPaidOut && isKnown ? receivedIn(payments) : null,
    utr: payments.at(-1)?.utr ?? null,
  };
  return Object.assign(course, {
    claim,
    currentMessage,
    timeline,
    overtaken,
    writtenOffPaise,
    cutsGivenUpPaise: sumOf(writeOffs, ({ cutPaise }) => cutPaise),
    next: nextStep(course, writtenOffPaise, told.at(-1)),
    finalDecision: course.final && { ...course.final.claim, claimedPaise, claimType: particulars.claimType },
    balancePaise: balanceOf(course, writtenOffPaise),
    cutAfterApprovalPaise: status === 'closed' ? 0 : cutAfterApproval(course),
    recoveredPaise: recoveredIn(course.rounds),
  });
}
