import * as z from 'zod';
import * as field from '../schema/fields';
import { plain, prose } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { DECISIONS } from '../vocabulary/claim-terms';
import { LINES } from './marks/filed-claim';

export const MAX_DETAIL_LENGTH = 300;
const MAX_NARRATIVE_LENGTH = 10_000;

/** Exports often hold a phone, account or claim number as a JSON number. */
const orNumber = <Text extends z.ZodType<string, string>>(text: Text) =>
  z.preprocess((value: string | number) => (typeof value === 'number' ? `${value}` : value), text);
const detail = orNumber(plain(MAX_DETAIL_LENGTH)).nullish();

export const decision = z.enum(idsOf(DECISIONS));

/** A claim as it arrives, in rupees and with its identifiers as typed. They are hashed before anything is kept. */
export const newClaim = z.object({
  claimNumber: orNumber(plain(80).min(1)),
  line: z.enum(idsOf(LINES)).nullish(),
  intimatedOn: field.day,
  incidentOn: field.day.nullish(),
  policyStart: field.day.nullish(),
  claimedAmount: field.rupees.nullish(),
  sumInsured: field.rupees.nullish(),
  claimant: z.object({ name: detail, phone: detail, address: detail }).nullish(),
  payeeAccount: detail,
  vehicle: detail,
  provider: detail,
  professional: detail,
  agent: detail,
  incidentType: prose(MAX_DETAIL_LENGTH).nullish(),
  narrative: prose(MAX_NARRATIVE_LENGTH).nullish(),
});
export type NewClaim = z.output<typeof newClaim>;

/** One line of `replay` and `import-claims`. `truth` and `ring` only count results. */
export const claimLine = newClaim
  .extend({
    verdict: z.object({ decision, closedOn: field.day }).nullish(),
    truth: z.enum(['fraud', 'genuine']).nullish(),
    ring: detail,
  })
  .refine(({ verdict, intimatedOn }) => !verdict || verdict.closedOn >= intimatedOn, {
    path: ['verdict', 'closedOn'],
    message: 'is before the claim was intimated',
  });
export type ClaimLine = z.output<typeof claimLine>;
