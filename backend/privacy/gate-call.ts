import { isDeepStrictEqual } from 'node:util';
import type { Endpoint } from '@shared/api/endpoint';
import { ENDPOINTS } from '@shared/api/endpoints';
import { rewriteTexts } from '@shared/privacy/mentions';
import { rewriteProse } from '@shared/schema/prose';
import type { Db } from '../platform/database/connect';
import type { Keys } from '../platform/folder/keys';
import { Refusal } from '../platform/refusal';
import { erasureGate } from './arrivals';
import { lastErasure } from './erasures';
import { ownPatient } from './patients-of';

/** These bring a patient whom the ledger may not know yet, so they go through the gate with that patient in hand. */
const BRINGS_ITS_PATIENT: Endpoint[] = [
  ENDPOINTS.openCase,
  ENDPOINTS.recordChanges,
  ENDPOINTS.listChanges,
  ENDPOINTS.previewAdvice,
  ENDPOINTS.postAdvice,
  ENDPOINTS.logCheck,
  ENDPOINTS.scoreClaim,
  ENDPOINTS.passToInvestigator,
];

const LETTER_NAMES_ERASED =
  'The letter names a patient or a claim that was erased. Take that name or number out, and approve it again.';

type Input = Record<string, unknown>;

/** A rule's title and reason are not prose, as their schema also reads signed bundles. */
const RULE_FIELDS = ['rule', 'rules', 'patch'];

export function rewriteFreeText(spec: Endpoint, input: Input, rewrite: (text: string) => string): Input {
  const rules = RULE_FIELDS.filter((key) => key in input).map((key) => [key, rewriteTexts(input[key], rewrite)]);
  return { ...(rewriteProse(spec.input, input, rewrite) as Input), ...Object.fromEntries(rules) };
}

/** An `id` may be a case's, or that of a letter or a proposal about one. */
async function patientOf(db: Db, { id, claimNumber, payer }: Input) {
  if (typeof id !== 'string') return ownPatient(db, { claimNumber, payer });
  for (const table of ['appeals', 'proposals'] as const) {
    const row = await db.selectFrom(table).select('case_id').where('id', '=', id).executeTakeFirst();
    if (row) return ownPatient(db, { caseId: row.case_id });
  }
  return ownPatient(db, { caseId: id });
}

async function cleanedInput(db: Db, keys: Keys, spec: Endpoint, input: Input): Promise<Input> {
  const [gate, own] = [await erasureGate(db, keys), await patientOf(db, input)];
  // What goes to an insurer must be what its author read.
  if (spec === ENDPOINTS.approveAppeal && gate.cleanedText(`${input.text}`, own) !== input.text)
    throw new Refusal(409, LETTER_NAMES_ERASED);
  return rewriteFreeText(spec, input, (text) => gate.cleanedText(text, own));
}

/** Takes erased patients out of every call's free text. `confirm`, run within its write, sees to an erasure made meanwhile. */
export async function gateCall(db: Db, keys: Keys, spec: Endpoint, given: Input) {
  const hasText =
    spec === ENDPOINTS.approveAppeal ||
    !isDeepStrictEqual(
      rewriteFreeText(spec, given, () => ''),
      given,
    );
  if (!hasText || BRINGS_ITS_PATIENT.includes(spec)) return { input: given };
  const { at } = await lastErasure(db);
  const input = at ? await cleanedInput(db, keys, spec, given) : given;
  async function confirm(within: Db): Promise<void> {
    if ((await lastErasure(within)).at === at) return;
    if (!isDeepStrictEqual(await cleanedInput(within, keys, spec, input), input))
      throw new Refusal(409, 'A patient who is named here was erased just now, so nothing was stored. Try again.');
  }
  return { input, confirm };
}
