import { extractFacts } from '@shared/documents/extract-facts';
import { type Check, checkPacket } from '@shared/rules/check-packet';
import type { Packet } from '@shared/rules/packet';
import * as field from '@shared/schema/fields';
import { dayOf } from '@shared/text/dates';
import { toPaise } from '@shared/text/rupees';
import * as z from 'zod';
import { readJsonLines } from '../../platform/json-lines';
import { rulebookOf } from '../../rules/versions';
import { withDataFolder } from '../../server/service/open-data-folder';
import { type Options, print } from '../terminal/options';

const MAX_DOCUMENTS = 300;
const MAX_TEXT = 500_000;

/** A value that is unknown may be `null` or left out. */
const orNull = <Schema extends z.ZodType>(schema: Schema) => schema.nullish().transform((value) => value ?? null);

const packetLine = z.object({
  id: orNull(z.union([z.string(), z.number()])),
  on: orNull(field.day),
  payer: orNull(field.payer),
  tpa: orNull(field.tpa),
  diagnosisGroup: orNull(field.diagnosisGroup),
  claimType: orNull(field.claimType),
  stage: orNull(field.stage),
  reason: orNull(field.reason),
  claimedAmount: orNull(field.rupees),
  admittedOn: orNull(field.day),
  dischargedOn: orNull(field.day),
  intimatedOn: orNull(field.day),
  dayCare: orNull(z.boolean()),
  documents: z.array(z.object({ kind: field.documentKind, text: orNull(z.string().max(MAX_TEXT)) })).max(MAX_DOCUMENTS),
});

const toPacket = (line: z.output<typeof packetLine>): Packet => ({
  payer: line.payer,
  tpa: line.tpa,
  diagnosisGroup: line.diagnosisGroup,
  claimType: line.claimType,
  stage: line.stage ?? 'claim',
  claimedPaise: line.claimedAmount === null ? null : toPaise(line.claimedAmount),
  admittedOn: line.admittedOn ?? undefined,
  dischargedOn: line.dischargedOn ?? undefined,
  intimatedOn: line.intimatedOn ?? undefined,
  reasons: line.reason ? [line.reason] : undefined,
  dayCare: line.dayCare ?? undefined,
  enclosures: line.documents.map(({ kind, text }) => ({
    kinds: [kind],
    facts: text ? extractFacts(text.split('\f'), [kind]) : [],
  })),
});

const describe = ({ id, verdict, findings }: Check & { id: string | number | null }) =>
  [
    `${id ?? 'Packet'}: ${verdict}`,
    ...findings.map(({ severity, message, why }) => `  ${severity.padEnd(5)}  ${message}${why && ` (${why})`}`),
  ].join('\n');

export async function check(file: string, options: Options & { desk?: string }): Promise<void> {
  const lines = await readJsonLines(file, packetLine);
  await withDataFolder(options, async ({ ledger, operator }) => {
    const rulebook = await rulebookOf(ledger.db, operator.desk);
    const today = dayOf(new Date());
    for (const line of lines) {
      print(options, { id: line.id, ...checkPacket(rulebook, toPacket(line), line.on ?? today) }, describe);
    }
  });
}
