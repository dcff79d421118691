import * as z from 'zod';
import { isStayRequest } from '../claims/life/case-event';
import { enclosureWithoutPatient } from '../documents/enclosure-without-patient';
import { type Patient, withoutPatient } from '../privacy/redact';
import { OUTCOMES } from '../rules/logged-check';
import { packetSchema } from '../rules/packet-schema';
import { WAIVER_KINDS } from '../rules/waiver';
import * as field from '../schema/fields';
import { plain, why } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { MAX_ENCLOSURES } from './cases';
import { enclosure, item } from './claim-schemas';
import { DESK_STAFF, endpoint, nothing, SIGNED_IN } from './endpoint';

const MAX_WAIVERS = 60;
const MAX_LISTED = 500;
const MAX_CHECK_BYTES = 5_000_000;

const verdict = z.enum(['pass', 'warn', 'block']);
const outcome = z.enum(idsOf(OUTCOMES));
const waiver = z.object({ kind: z.enum(idsOf(WAIVER_KINDS)), items: z.array(item), reason: why });

/** A verdict rests on the values of facts. Their quotes may name the patient, and stay behind. */
const packet = packetSchema.overwrite(({ enclosures, ...rest }) => ({
  ...rest,
  enclosures: enclosures.map((one) => ({ ...one, facts: one.facts.map((fact) => ({ ...fact, quote: '' })) })),
}));

const check = z.object({
  id: plain(80).min(1),
  at: z.iso.datetime(),
  portal: plain(300),
  outcome,
  /** The rule bundle that was used: 0 for the starter rules of a PC that has had none, `null` before any had loaded. */
  version: z.int().min(0).nullable(),
  /** What the rules said, before any waiver. */
  verdict: verdict.nullable(),
  missing: z.array(item),
  packet,
  waivers: z.array(waiver).max(MAX_WAIVERS),
  claimNumber: plain(200).nullable(),
});

/** The patient's name and numbers go only to the case's own fields, never into the log. */
export const checkAtDoor = check.extend({
  patientName: plain(200).nullable(),
  policyNumber: plain(200).nullable(),
  ipNumber: plain(100).nullable().default(null),
  enclosures: z.array(enclosure).max(MAX_ENCLOSURES),
  /** Nobody was signed in on the PC when it was made. */
  signedOut: z.boolean().optional(),
});
export type CheckAtDoor = z.output<typeof checkAtDoor>;

/** A request during the stay may have no claim number yet, so its patient and day of admission stand in. */
export const namesCase = ({ packet, claimNumber, patientName }: CheckAtDoor): boolean =>
  Boolean(packet.payer && (claimNumber || (isStayRequest(packet.stage) && patientName && packet.admittedOn)));

const loggedCheck = check.extend({ by: z.string(), caseId: z.string().nullable() });
export type LoggedCheck = z.output<typeof loggedCheck>;

const finding = z.object({
  rule: z.string(),
  version: z.int(),
  severity: z.enum(['block', 'warn']),
  message: z.string(),
  why: z.string(),
  missing: z.array(item),
});

const knownCase = z.object({
  payer: field.payer,
  diagnosisGroup: field.diagnosisGroup.nullable(),
  patientName: z.string().nullable(),
  /** The papers that the payer's approval letter asks to be sent with the claim. */
  asksFor: z.array(field.documentKind),
});
export type KnownCase = Omit<z.output<typeof knownCase>, 'patientName'>;

export const checksApi = {
  casesNumbered: endpoint({
    route: 'GET /checks/cases',
    summary: 'What the guard can take from the cases that have a claim number, where a form leaves it out',
    who: DESK_STAFF,
    input: z.object({ claimNumber: plain(200).min(1) }),
    output: z.array(knownCase),
  }),
  logCheck: endpoint({
    route: 'POST /checks',
    summary: 'Logs what the guard decided at a send, or what a clerk waived. Logging one twice changes nothing',
    who: SIGNED_IN,
    input: checkAtDoor,
    output: nothing,
    maxBytes: MAX_CHECK_BYTES,
  }),
  checks: endpoint({
    route: 'GET /checks',
    summary: "The desk's logged checks, newest first",
    who: DESK_STAFF,
    input: z.object({
      outcome: outcome.optional(),
      caseId: plain(80).optional(),
      before: z.iso.datetime().optional(),
      limit: z.coerce.number().int().min(1).max(MAX_LISTED).default(100),
    }),
    output: z.array(loggedCheck),
  }),
  replayCheck: endpoint({
    route: 'GET /checks/{id}/replay',
    summary: 'Runs a logged check again, on the rule bundle that it names and as of its own day',
    who: DESK_STAFF,
    input: z.object({ id: plain(80) }),
    output: z.object({ agrees: z.boolean(), verdict, missing: z.array(item), findings: z.array(finding) }),
  }),
};

/** What the guard logs of a send, apart from the patient's own fields. */
export const checkWithoutPatient = (check: CheckAtDoor, patient: Patient): CheckAtDoor => ({
  ...check,
  waivers: check.waivers.map((waiver) => ({ ...waiver, reason: withoutPatient(waiver.reason, patient) })),
  packet: { ...check.packet, enclosures: check.packet.enclosures.map((one) => enclosureWithoutPatient(one, patient)) },
  enclosures: check.enclosures.map((one) => enclosureWithoutPatient(one, patient)),
});
