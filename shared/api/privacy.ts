import * as z from 'zod';
import { MAX_SEARCH_LENGTH } from '../claims/work/work-item';
import * as field from '../schema/fields';
import { plain } from '../schema/prose';
import { ADMIN, endpoint, nothing, SIGNED_IN } from './endpoint';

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
  diagnosisGroup: field.diagnosisGroup.nullable(),
  claimedPaise: z.number().nullable(),
  admittedOn: z.string().nullable(),
  intimatedOn: z.string().nullable(),
  desks: z.array(z.string()),
  heldAs: z.array(z.enum(['case', 'outcome', 'check', 'triage'])),
  /** Triage keeps only how a name sounds, so that match may be another person. */
  foundBy: z.enum(['claim_number', 'policy_number', 'name', 'phone', 'sound_of_name']),
});
export type FoundClaim = z.infer<typeof foundClaim>;

/** `erased` are the claims of the number searched for that were erased, and are kept out. */
const found = z.object({ claims: z.array(foundClaim), more: z.boolean(), erased: z.array(whichClaim) });
export type Found = z.infer<typeof found>;

export const NO_NAMES_IN_HISTORY =
  'Imported history holds no names. If this patient has older claims, search for each claim number too.';

/** The refusal, with status 410, of a write that would bring an erased claim back. */
export const WAS_ERASED =
  'This patient was erased, so the claim was not stored. If it must be kept again, an admin can allow it under "Export or erase a patient".';

/** A claim with no number is named by its patient and the day of admission. */
const claimToAllow = whichClaim.extend({
  claimNumber: whichClaim.shape.claimNumber.nullable(),
  admittedOn: field.day.nullish(),
  patientName: plain(MAX_WORD_LENGTH).nullish(),
  policyNumber: plain(MAX_WORD_LENGTH).nullish(),
  ipNumber: plain(MAX_WORD_LENGTH).nullish(),
});
export type ClaimToAllow = z.infer<typeof claimToAllow>;

const placeLeft = z.enum(['hindsight', 'hindsight_files', 'ledger_file', 'ledger_log', 'journal']);
export type PlaceLeft = z.infer<typeof placeLeft>;

export const PLACES_LEFT: Record<PlaceLeft, string> = {
  hindsight: 'Hindsight, which is busy or cannot be reached.',
  hindsight_files: "Hindsight's files, which are cleared once it has forgotten.",
  ledger_file: "The ledger's file, until it is written afresh. The disk needs room for a second copy.",
  ledger_log: "The ledger's log, until it is emptied. Close any other program that is reading the ledger.",
  journal: 'Any restored backup, until the erasure is noted. The data folder and the recovery folder must be writable.',
};

const unfinished = z.object({
  left: z.array(placeLeft),
  /** Each forgets when that person next connects on it. */
  pcs: z.array(z.object({ usedBy: z.string(), heardAt: z.string() })),
});
export type Unfinished = z.infer<typeof unfinished>;

const chosen = z.object({
  claims: z.array(whichClaim).min(1, 'Choose at least one claim.').max(MAX_CLAIMS_OF_A_PATIENT),
});

const erased = z.object({
  records: z.int(),
  /** Other records that named the patient or a claim, and no longer do. */
  mentions: z.int(),
  /** Where the patient may still be. The service tries each again until none is left. */
  left: z.array(placeLeft),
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
    output: found,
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
  unfinishedErasure: endpoint({
    route: 'GET /erasures/unfinished',
    summary: 'The places and the PCs that the last erasure has not reached yet',
    who: ADMIN,
    input: nothing,
    output: unfinished,
  }),
  allowAgain: endpoint({
    route: 'POST /erasures/allow',
    summary: 'Let an erased claim be stored again. What was erased does not come back',
    who: SIGNED_IN,
    input: claimToAllow,
    output: z.object({ wasErased: z.boolean() }),
  }),
  erasureFollowed: endpoint({
    route: 'POST /erasures/followed',
    summary: 'A PC says that it has forgotten every patient erased up to a moment',
    who: SIGNED_IN,
    input: z.object({ cache: plain(MAX_WORD_LENGTH).min(1), upTo: z.iso.datetime().nullable() }),
    output: nothing,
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
    summary: 'Which of the numbers, names and case ids that a PC holds were erased after a moment. Nothing is kept',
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
  confirmDate: endpoint({
    route: 'POST /clock/confirmation',
    summary: "Say what day it is. If the service's clock agrees, old records are removed again",
    who: ADMIN,
    input: z.object({ today: field.day }),
    output: nothing,
  }),
};
