import * as z from 'zod';
import { ADMIN, endpoint, nothing, SIGNED_IN } from './endpoint';
import * as field from './fields';
import { plain } from './prose';
import { MAX_SEARCH_LENGTH } from './worklist';

export const MAX_CLAIMS_OF_A_PATIENT = 50;
export const MAX_WORDS_ASKED = 5_000;
export const MAX_WORD_LENGTH = 200;
export const RETENTION_MONTHS = { least: 3, most: 600 };

/** Two payers may give the same number to two patients. A claim in triage has no payer. */
const whichClaim = z.object({ claimNumber: plain(MAX_WORD_LENGTH).min(1), payer: field.payer.nullable() });
export type WhichClaim = z.infer<typeof whichClaim>;

const foundClaim = whichClaim.extend({
  patientName: z.string().nullable(),
  policyNumber: z.string().nullable(),
  heldAs: z.array(z.enum(['case', 'outcome', 'check', 'triage'])),
});
export type FoundClaim = z.infer<typeof foundClaim>;

const chosen = z.object({
  claims: z.array(whichClaim).min(1, 'Choose at least one claim.').max(MAX_CLAIMS_OF_A_PATIENT),
});

const erased = z.object({
  records: z.int(),
  /** Other records that named the patient or a claim, and no longer do. */
  mentions: z.int(),
  /** `waiting`: it is busy, down or off, and forgets as soon as it is back. */
  hindsight: z.enum(['erased', 'waiting']),
});
export type Erased = z.infer<typeof erased>;

const months = z.int().min(RETENTION_MONTHS.least).max(RETENTION_MONTHS.most).nullable();
const retention = z.object({ caseMonths: months, historyMonths: months });
export type Retention = z.infer<typeof retention>;

export const privacyApi = {
  findPatient: endpoint({
    // Not a GET: proxies log addresses.
    route: 'POST /patients/search',
    summary: "Every desk's claims under a patient's name, policy number, claim number or, in triage, phone number",
    who: ADMIN,
    input: z.object({ search: plain(MAX_SEARCH_LENGTH).min(1, 'Type a name or a number.') }),
    output: z.object({ claims: z.array(foundClaim), more: z.boolean() }),
  }),
  exportPatient: endpoint({
    route: 'POST /patients/export',
    summary: "All that the ledger holds of one patient's claims, by table",
    who: ADMIN,
    input: chosen,
    output: z.object({ exportedAt: z.string(), records: z.record(z.string(), z.array(z.unknown())) }),
  }),
  erasePatient: endpoint({
    route: 'POST /patients/erasure',
    summary: "Erase one patient's claims from the ledger, Hindsight and every PC. It cannot be undone",
    who: ADMIN,
    input: chosen,
    output: erased,
    isSlow: true,
  }),
  lastErasure: endpoint({
    route: 'GET /erasures/last',
    summary: 'When a patient was last erased, so that a PC knows whether it has missed one',
    who: SIGNED_IN,
    input: nothing,
    output: z.object({ at: z.string().nullable() }),
  }),
  whichErased: endpoint({
    route: 'POST /erasures/matches',
    summary: 'Which of the claim numbers and case ids that a PC holds were erased after a moment. Nothing is kept',
    who: SIGNED_IN,
    input: z.object({
      after: z.iso.datetime().nullable(),
      words: z.array(z.string().max(MAX_WORD_LENGTH)).max(MAX_WORDS_ASKED),
    }),
    output: z.array(z.string()),
  }),
  retention: endpoint({
    route: 'GET /retention',
    summary: 'For how many months idle cases, and decided claims, are kept. `null` is for ever',
    who: ADMIN,
    input: nothing,
    output: retention,
  }),
  setRetention: endpoint({
    route: 'POST /retention',
    summary:
      'Set how long every desk keeps its records. What is over a week older goes within the hour, unless its case is open',
    who: ADMIN,
    input: retention,
    output: nothing,
  }),
};
