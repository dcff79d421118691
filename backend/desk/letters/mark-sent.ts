import type { FrozenLetter } from '@shared/api/appeals';
import { payerWroteSince } from '@shared/appeals/payer-wrote-since';
import { type Day, dayOf, formatDay } from '@shared/text/dates';
import type { Change } from '../../platform/database/change';
import { fromJson } from '../../platform/database/tables/json';
import type { AppealRow } from '../../platform/database/tables/letters';
import { Refusal } from '../../platform/refusal';
import { changeCase } from '../cases/add-events';
import { refuseDayOfSending } from '../cases/edit-events';
import { recorderFor } from '../cases/event-ids';
import { findCase } from '../cases/find-case';

import { theLetter, update } from './approval';
import { refuseLapsed } from './frozen-letter';

export async function markSent(change: Change, row: AppealRow, given?: Day, frozen?: FrozenLetter): Promise<void> {
  if (row.state === 'sent') return;
  if (row.state !== 'approved') throw new Refusal(409, 'Only an approved letter can be marked sent.');
  const found = await findCase(change.db, row.desk, row.case_id);
  const wentEarlier = payerWroteSince(found.life, row.written_at);
  // A letter that had gone before its case changed must still be recorded.
  if (frozen && !given && !wentEarlier) refuseLapsed(frozen);
  const sentOn = given ?? (wentEarlier ? dayOf(new Date(row.decided_at ?? row.written_at)) : change.today);
  refuseDayOfSending(change, found, sentOn, row.kind);
  await update(change, row, { state: 'sent', sent_on: sentOn });
  const sending = recorderFor(change)({
    ...{ type: 'sent', what: row.kind, on: sentOn, at: row.written_at, letterId: row.id, reason: row.reason },
    contestedPaise: row.contested_paise,
    documents: [...new Set(fromJson(row.enclosures).flatMap(({ kinds }) => kinds))],
  });
  await changeCase(change, found, [sending]);
  await change.audit('appeal.send', row.id, { caseId: row.case_id, sentOn });
  await change.say(row.case_id, change.actor.name, `Sent ${theLetter(row)} on ${formatDay(sentOn)}.`);
}
