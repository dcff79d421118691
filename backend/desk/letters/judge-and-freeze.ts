import type { appealsApi } from '@shared/api/appeals';
import { withCited } from '@shared/appeals/critic/tracing/cited-lines';
import { withoutPatient } from '@shared/privacy/redact';
import type { Day } from '@shared/text/dates';
import type * as z from 'zod';
import type { Stores } from '../../memory/stores';
import type { Keys } from '../../platform/folder/keys';
import { Refusal } from '../../platform/refusal';
import { seal } from '../../privacy/sealed';
import { enclosuresOf } from '../cases/enclosures';
import type { Case } from '../cases/find-case';
import { freeze } from './frozen-letter';
import { judgeDraftOfCase } from './judge-draft';

type Offered = z.output<typeof appealsApi.approveAppeal.input>;

/** The service's own review of a letter that is offered for approval, and its exact words, sealed. */
export async function judgeAndFreeze(service: Stores & { keys: Keys }, found: Case, input: Offered, today: Day) {
  const { db } = service.ledger;
  const { kind, reason } = input;
  const { claim } = found;
  const text = withoutPatient(input.text, claim);
  const held = await enclosuresOf(db, found.id);
  const { enclosureIds = held.map((paper) => paper.id) } = input;
  const goes = (paper: { id: string }) => enclosureIds.includes(paper.id);
  const enclosures = held.filter(goes);
  if (enclosures.length < new Set(enclosureIds).size)
    throw new Refusal(409, 'A paper of this letter is no longer on the case. Check the enclosures again.');
  const cited = (input.cited ?? []).map(({ enclosureId, lines }) => ({
    enclosureId,
    lines: lines.map((line) => ({ ...line, text: withoutPatient(line.text, claim) })),
  }));
  const draft = {
    on: today,
    reason,
    draft: text,
    enclosures: withCited(enclosures, cited),
    leftOut: withCited(held, cited).filter((paper) => !goes(paper)),
    isUntouched: input.isUntouched,
    doubted: input.doubted?.map((sentence) => withoutPatient(sentence, claim)),
  };
  const written = { kind, body: input.text, enclosures, on: today };
  const frozen = await seal(service.keys, await freeze(db, found.desk, found, written));
  const review = await judgeDraftOfCase(service, found.desk, claim, draft);
  const overrideReason = input.overrideReason ? withoutPatient(input.overrideReason, claim) : null;
  return { kind, reason, text, frozen, enclosures, review, overrideReason };
}
