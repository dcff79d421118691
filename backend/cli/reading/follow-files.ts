import type { Claim } from '@shared/claims/claim';
import { numbersIn } from '@shared/claims/claim-key';
import { claim as claimSchema } from '@shared/claims/claim-schema';
import { collectFromPatient } from '@shared/claims/collect';
import { InputError } from '@shared/input-error';
import * as field from '@shared/schema/fields';
import { describeIssues } from '@shared/schema/issues';
import { type Day, dayOf } from '@shared/text/dates';
import { rupeesOf } from '@shared/text/rupees';
import * as z from 'zod';
import { type Arrival, addEvents, caseOfWaiting, deedsOn } from '../../desk/cases/add-events';
import { type Case, findCase } from '../../desk/cases/find-case';
import type { DataFolder } from '../../platform/folder/data-folder';
import { readJsonLines } from '../../platform/json-lines';
import { describeErased, erasureGate } from '../../privacy/arrivals';
import { stayKeyOf } from '../../privacy/stay-key';
import { eachFile } from '../terminal/each-file';
import { readClaims } from './read-claims';

const SENT = { appeal: 'appeal', query_reply: 'query_reply', claim_file: 'claim' } as const;

const sentLine = (today: Day) =>
  z.object({
    type: z.literal('sent'),
    claimNumber: field.claimNumber,
    payer: field.payer.nullish(),
    letter: z.enum(['appeal', 'query_reply', 'claim_file']),
    on: field.day.refine((on) => on <= today, 'is in the future'),
  });

async function arrivalsIn(file: string, today: Day): Promise<Arrival[]> {
  if (file.toLowerCase().endsWith('.jsonl')) {
    const lines = await readJsonLines(file, sentLine(today));
    return lines.map(({ claimNumber, payer = null, letter, on }) =>
      deedsOn({ claimNumber, payer }, [{ type: 'sent', what: SENT[letter], on }]),
    );
  }
  const { claims, unread } = await readClaims(file);
  if (unread && claims.length === 0) throw new InputError(`${file}: ${unread}`);
  if (unread || claims.length === 0) console.error(`${file}: ${unread ? `partly read. ${unread}` : 'holds no claim.'}`);
  return claims.map(({ claim }): Arrival => {
    const checked = claimSchema.safeParse(claim);
    if (!checked.success) throw new InputError(`${file}: ${describeIssues(checked.error)}`);
    if (!claim.claimNumber && !(claim.payer && stayKeyOf(claim)))
      throw new InputError(`${file}: names no claim number, nor an insurer, a patient and a day of admission.`);
    return { claim: checked.data, from: 'letter' };
  });
}

/** A case in the public format, which speaks rupees. */
export const publicCase = ({ claim, life }: Case) => ({
  claimNumbers: numbersIn(claim),
  payer: claim.payer,
  tpa: claim.tpa,
  status: claim.status,
  stage: life.stage,
  next: life.next,
  claimedAmount: rupeesOf(life.claimedPaise),
  approvedAmount: rupeesOf(life.approvedPaise),
  taxWithheld: rupeesOf(claim.taxWithheldPaise ?? 0),
  receivedAmount: rupeesOf(life.payments.length > 0 ? claim.receivedPaise : 0),
  cutAfterApproval: rupeesOf(life.cutAfterApprovalPaise),
  recoveredAmount: rupeesOf(life.recoveredPaise),
  patientOwes: rupeesOf(life.finalDecision && collectFromPatient(life.finalDecision).paise),
});

/** Adds files to a desk's cases, and gives each case that they touched once. One bad file adds nothing at all. */
export async function followFiles({ ledger, operator, keys }: DataFolder, files: string[]): Promise<Case[]> {
  const all: Arrival[] = [];
  await eachFile(files, async (file) => void all.push(...(await arrivalsIn(file, dayOf(ledger.now())))));
  const touched = await ledger.write(operator, async (change) => {
    const gate = await erasureGate(change.db, keys);
    const arrivals: Arrival[] = [];
    for (const arrival of all)
      if (!(await gate.erasedAt(arrival.claim))) arrivals.push(gate.cleaned(arrival, arrival.claim));
    if (arrivals.length < all.length) console.error(describeErased(all.length - arrivals.length));
    // Those that name their insurer open the cases that the rest belong to.
    const arrived = await addEvents(
      change,
      arrivals.sort((one, other) => +!one.claim.payer - +!other.claim.payer),
    );
    const changed = arrived.filter((one) => one.changed).length;
    if (changed > 0) await change.audit('case.list', operator.desk, { changed });
    return arrived.map(({ caseId }, at) => ({ caseId, claim: arrivals[at]?.claim as Claim }));
  });
  const cases = new Map<string | null, Case>();
  for (const { caseId, claim } of new Map(touched.map((one) => [one.caseId ?? one.claim.claimNumber, one])).values()) {
    const found = await (caseId ? findCase(ledger.db, operator.desk, caseId) : caseOfWaiting(ledger, operator, claim));
    cases.set(caseId ? found.id : found.claim.claimNumber, found);
  }
  return [...cases.values()];
}
