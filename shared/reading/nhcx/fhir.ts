import * as z from 'zod';
import { cleanText } from '../../text/clean-text';

/** Payers' servers write `null` for what they leave out, and one item where FHIR has a list. */
const listOf = <Item extends z.ZodType>(item: Item) => z.preprocess((value) => [value ?? []].flat(), z.array(item));
const text = z
  .union([z.string().transform((words) => cleanText(words).trim()), z.number().transform(String)])
  .nullish();
const number = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^\d+(?:\.\d+)?$/)
      .transform(Number),
  ])
  .nullish();

const concept = z.object({ coding: listOf(z.object({ code: text, display: text })), text }).nullish();
const identifier = z.object({ type: concept, value: text });
const reference = z.object({ reference: text, display: text, identifier: identifier.nullish() }).nullish();
const money = z.object({ value: number }).nullish();
const period = z.object({ start: text, end: text }).nullish();
const adjudication = z.object({ category: concept, reason: concept, amount: money });
const line = z.object({ itemSequence: number, productOrService: concept, adjudication: listOf(adjudication) });

const claimResponse = z.object({
  identifier: listOf(identifier),
  use: text,
  created: text,
  outcome: text,
  disposition: text,
  preAuthRef: listOf(text),
  patient: reference,
  insurer: reference,
  request: reference,
  adjudication: listOf(adjudication),
  item: listOf(line),
  total: listOf(adjudication),
  payment: z.object({ amount: money, identifier: identifier.nullish() }).nullish(),
  processNote: listOf(z.object({ text })),
  error: listOf(z.object({ code: concept })),
});

const claim = z.object({
  identifier: listOf(identifier),
  billablePeriod: period,
  diagnosis: listOf(z.object({ diagnosisCodeableConcept: concept })),
  supportingInfo: listOf(
    z.object({ category: concept, code: concept, timingDate: text, timingPeriod: period, valueString: text }),
  ),
  item: listOf(z.object({ sequence: number, productOrService: concept })),
  total: money,
});

/** The parts of NHCX's FHIR R4 resources that tell of a claim. */
export const RESOURCES = {
  ClaimResponse: claimResponse,
  Claim: claim,
  Organization: z.object({ type: listOf(concept), name: text }),
  Patient: z.object({ name: listOf(z.object({ text, given: listOf(text), family: text })) }),
  Coverage: z.object({ identifier: listOf(identifier), subscriberId: text }),
  Condition: z.object({ code: concept }),
  Encounter: z.object({ period }),
};
export type ResourceType = keyof typeof RESOURCES;
export type Resource<Type extends ResourceType> = z.infer<(typeof RESOURCES)[Type]>;
export type Concept = z.infer<typeof concept>;
export type Adjudication = z.infer<typeof adjudication>;
export type Reference = z.infer<typeof reference>;

/** Payers differ in the `system` that they name, so only codes are compared. */
export const hasCode = (concept: Concept, wanted: string): boolean =>
  Boolean(concept?.coding.some(({ code }) => code?.toLowerCase() === wanted.toLowerCase()));

export const wordsOf = (concept: Concept): string | null =>
  concept?.text || concept?.coding.find(({ display }) => display)?.display || null;
