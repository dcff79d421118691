import type { Claim } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { dayAt } from '@shared/claims/work/clocks';
import { type Contest, decisionOn, stanceOf } from '@shared/claims/work/decision';
import type { Course, Sending } from '@shared/claims/work/standing';
import { earlierOf } from '@shared/text/dates';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Reason } from '@shared/vocabulary/reasons';
import { toOutcome } from '../../memory/records/outcome-rows';
import type { Db } from '../../platform/database/connect';
import { fromJson } from '../../platform/database/tables/json';
import type { AppealRow } from '../../platform/database/tables/letters';
import { lastSentAppeal } from './appeals';
import type { Case } from './find-case';

/** A contest, with what was really sent in it. */
export interface Fought extends Contest {
  reason: Reason;
  denialText: string | null;
  argument: string | null;
  documents: DocumentKind[];
}

export const outcomeRowsOf = (db: Db, { desk, claim: { payer, claimNumber } }: Case) =>
  db
    .selectFrom('outcomes')
    .selectAll()
    .where((row) => row.and({ claim_key: claimKey(claimNumber), payer, owner: desk }))
    .orderBy('decided_on', 'desc')
    .execute();

const packetsSent = (db: Db, caseId: string) =>
  db
    .selectFrom('checks')
    .select(['stage', 'at', 'kinds'])
    .where((row) => row.and({ case_id: caseId, outcome: 'sent' }))
    .orderBy('at', 'desc')
    .execute();
type Packet = Awaited<ReturnType<typeof packetsSent>>[number];

const kindsIn = (packets: Packet[]) => packets.flatMap(({ kinds }) => fromJson(kinds));

function byLetter(letter: AppealRow, answers: Packet[]): Fought {
  const { written_at: at, sent_on: sentOn } = letter;
  const enclosed = fromJson(letter.enclosures).flatMap(({ kinds }) => kinds);
  return {
    against: fromJson(letter.against),
    contestedPaise: letter.contested_paise,
    // A clerk may mark a letter sent days after it went.
    answered: { at, on: earlierOf(sentOn ?? dayAt(at), dayAt(at)) },
    reason: letter.reason,
    denialText: letter.denial_text,
    argument: letter.text,
    documents: [...new Set([...enclosed, ...kindsIn(answers.filter((packet) => packet.at >= at))])],
  };
}

/** A denial that was fought by telephone, by e-mail or in the portal's own form. Its argument is not known. */
function withoutLetter(denial: Claim, answers: Packet[]): Fought {
  const appeals = answers.filter(({ stage }) => stage === 'appeal');
  const [last] = appeals;
  const against = stanceOf(denial);
  return {
    against,
    contestedPaise: against.atStakePaise,
    answered: last ? { at: last.at, on: dayAt(last.at) } : null,
    reason: denial.reasons[0] ?? 'other',
    denialText: denial.denialText,
    argument: null,
    documents: [...new Set(kindsIn(appeals))],
  };
}

const isAnswer = ({ stage }: Packet) => stage === 'appeal' || stage === 'query_reply';

function lastSending(letter: AppealRow | undefined, [packet]: Packet[]): Sending | null {
  // An appeal packet after a letter is that letter going out.
  const isTheLetter = packet?.stage === 'appeal' && letter?.kind !== 'query_reply';
  if (letter && (!packet || packet.at < letter.written_at || isTheLetter)) {
    return { what: letter.kind, at: letter.written_at, from: letter.sent_on ?? letter.written_at };
  }
  return packet ? { what: packet.stage, at: packet.at, from: packet.at } : null;
}

/** What has passed between the desk and the payer on a case. */
export async function courseOf(db: Db, found: Case): Promise<Course & { contest: Fought | null }> {
  const { id, claim, seenAt, notedAt, earlierDenial } = found;
  const sentLast = await lastSentAppeal(db, id);
  // A reply that was met with a denial did not win whatever came after that.
  const isSpent = sentLast?.kind === 'query_reply' && (earlierDenial?.seenAt ?? '') > sentLast.written_at;
  const letter = isSpent ? undefined : sentLast;
  const packets = await packetsSent(db, id);
  const answers = packets.filter(isAnswer);
  const contest = letter ? byLetter(letter, answers) : earlierDenial && withoutLetter(earlierDenial.claim, answers);

  const deniedOn = (contest ? contest.against : claim).decidedOn ?? '';
  const outcome = (await outcomeRowsOf(db, found))
    .map((row) => toOutcome(row, false))
    .find(({ argument, decidedOn }) =>
      letter ? argument === letter.text || decidedOn > (letter.sent_on ?? '') : decidedOn >= deniedOn,
    );
  const decision = contest && !notedAt ? decisionOn(contest, stanceOf(claim), seenAt, outcome) : null;
  return { claim, seenAt, contest, outcome, decision, sent: lastSending(letter, packets) };
}
