import type { Posted } from '@shared/api/book';
import { type Advice, POSTINGS, tieOf } from '@shared/claims/book/advice';
import type { Claim } from '@shared/claims/claim';
import { numbersIn } from '@shared/claims/claim-key';
import { claim as claimSchema } from '@shared/claims/claim-schema';
import { collectFromPatient } from '@shared/claims/collect';
import type { Contents } from '@shared/documents/files/contents';
import { groupBy } from '@shared/group-by';
import { InputError } from '@shared/input-error';
import { adviceInFile } from '@shared/reading/advice/advice-file';
import { type Example, withTaughtStatus } from '@shared/reading/examples';
import { listed } from '@shared/reading/registers/reading';
import { MAX_DROPPED_BYTES, MAX_DROPPED_ROWS } from '@shared/reading/registers/table';
import * as field from '@shared/schema/fields';
import { describeIssues } from '@shared/schema/issues';
import { type Day, dayOf } from '@shared/text/dates';
import { formatRupees, rupeesOf } from '@shared/text/rupees';
import * as z from 'zod';
import { postAdvice } from '../../desk/book/post-advice';
import { type Arrival, addEvents, caseOfWaiting, deedsOn } from '../../desk/cases/add-events';
import { type Case, findCase } from '../../desk/cases/find-case';
import { examplesOfDesk } from '../../desk/examples/examples';
import type { DataFolder } from '../../platform/folder/data-folder';
import { readJsonLines } from '../../platform/json-lines';
import { readInput } from '../../platform/read-input';
import { readTable } from '../../platform/spreadsheets/read-table';
import { describeErased, erasureGate } from '../../privacy/arrivals';
import { stayKeyOf } from '../../privacy/stay-key';
import { eachFile } from '../terminal/each-file';
import { readClaims } from './read-claims';
import { withContents } from './read-pages';

const SENT = { appeal: 'appeal', query_reply: 'query_reply', claim_file: 'claim' } as const;

const sentLine = (today: Day) =>
  z.object({
    type: z.literal('sent'),
    claimNumber: field.claimNumber,
    payer: field.payer.nullish(),
    letter: z.enum(['appeal', 'query_reply', 'claim_file']),
    on: field.day.refine((on) => on <= today, 'is in the future'),
  });

async function whatIsIn(file: string, today: Day, examples: Example[]): Promise<Arrival[] | Advice> {
  if (file.toLowerCase().endsWith('.jsonl')) {
    const lines = await readJsonLines(file, sentLine(today));
    return lines.map(({ claimNumber, payer = null, letter, on }) =>
      deedsOn({ claimNumber, payer }, [{ type: 'sent', what: SENT[letter], on }]),
    );
  }
  let opened: Promise<Contents> | undefined;
  const contents = () => (opened ??= withContents(file, async (all) => all));
  const sheets = async () => readTable(file, await readInput(file, MAX_DROPPED_BYTES), MAX_DROPPED_ROWS);
  const advice = await adviceInFile({ name: file, sheets, contents }, today);
  if (advice) return advice;
  const { claims, unread } = await readClaims(file, await contents());
  if (unread && claims.length === 0) throw new InputError(`${file}: ${unread}`);
  if (unread || claims.length === 0) console.error(`${file}: ${unread ? `partly read. ${unread}` : 'holds no claim.'}`);
  return claims.map((read): Arrival => {
    const { claim } = withTaughtStatus(read, examples);
    const checked = claimSchema.safeParse(claim);
    if (!checked.success) throw new InputError(`${file}: ${describeIssues(checked.error)}`);
    if (!claim.claimNumber && !(claim.payer && stayKeyOf(claim)))
      throw new InputError(`${file}: names no claim number, nor an insurer, a patient and a day of admission.`);
    return { claim: checked.data, from: 'letter' };
  });
}

const MAY_BE_TAX =
  'Paid just a tenth less than approved, which may be TDS. It stays owed until the advice is dropped on Settlement';

function describeAdvice(advice: Advice, postings: Posted[]): string[] {
  const rows = advice.claims.map(({ claimNumber, receivedPaise }, at) => ({
    claimNumber: claimNumber ?? `a row of ${formatRupees(receivedPaise ?? 0)}`,
    ...(postings[at] as Posted),
  }));
  const outcomeOf = ({ posting, isNew }: Posted) =>
    posting === 'fresh' && isNew
      ? 'No case had this number, so one was opened'
      : posting === 'unmatched'
        ? 'Kept until one case has this number, since no insurer is named'
        : `Not posted. ${POSTINGS[posting]}`;
  const odd = rows.filter(({ posting, isNew }) => posting !== 'posted' && (posting !== 'fresh' || isNew));
  const untaxed = rows.flatMap(({ claimNumber, mayBeTaxPaise }) => (mayBeTaxPaise ? claimNumber : []));
  return [
    tieOf(advice).says,
    ...[...groupBy(odd, outcomeOf)].map(([says, own]) => `${says}: ${listed(own.map((row) => row.claimNumber))}.`),
    ...(untaxed.length > 0 ? [`${MAY_BE_TAX}: ${listed(untaxed)}.`] : []),
    ...advice.leftOut.map(({ cause }) => `Not posted. ${cause}`),
    ...advice.notes,
  ];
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
  const advices = new Map<string, Advice>();
  const examples = await examplesOfDesk(ledger.db, operator.desk);
  await eachFile(files, async (file) => {
    const found = await whatIsIn(file, dayOf(ledger.now()), examples);
    if (Array.isArray(found)) all.push(...found);
    else advices.set(file, found);
  });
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
    const touched = arrived.map(({ caseId }, at) => ({ caseId, claim: arrivals[at]?.claim as Claim }));
    for (const [file, advice] of advices) {
      const posted = await postAdvice(
        change,
        keys,
        advice.claims.map((claim) => ({ claim, corrections: {}, opens: true })),
      );
      for (const line of describeAdvice(advice, posted.postings)) console.error(`${file}: ${line}`);
      touched.push(...posted.touched);
    }
    return touched;
  });
  const cases = new Map<string | null, Case>();
  for (const { caseId, claim } of new Map(touched.map((one) => [one.caseId ?? one.claim.claimNumber, one])).values()) {
    const found = await (caseId ? findCase(ledger.db, operator.desk, caseId) : caseOfWaiting(ledger, operator, claim));
    cases.set(caseId ? found.id : found.claim.claimNumber, found);
  }
  return [...cases.values()];
}
