import type { Claim } from '../claims/claim';
import { type Day, formatDay } from '../text/dates';
import { formatRupees, type Paise } from '../text/rupees';
import { STATUSES } from '../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../vocabulary/diagnoses';
import { namesOfKinds } from '../vocabulary/document-kinds';
import { nameOfPayer } from '../vocabulary/payers';
import { TPAS } from '../vocabulary/tpas';
import { type BilledCase, contestOf } from './audit/audit-case';
import type { Paper } from './critic/tracing/papers/paper';
import { traceLetter } from './critic/tracing/trace-letter';

/** What a letter was written from, in the words that tell a clerk what has changed since. */
export interface Snapshot {
  particulars: Record<string, string | null>;
  papers: { id: string; title: string; isListed: boolean }[];
}

export interface CaseChange {
  says: string;
  /** The letter may now be wrong. Otherwise the case has only learnt something more. */
  undoesApproval: boolean;
}

const [NAME, NUMBER, REMARKS] = ["The patient's name", 'The claim number', "The payer's remarks"];
/** A letter that was written without these must now give them. */
const IN_EVERY_LETTER = [NAME, NUMBER];

const sum = (paise: Paise | null) => (paise === null ? null : formatRupees(paise));
const day = (on: Day | null) => on && formatDay(on);

export function snapshotOf(billed: BilledCase): Snapshot {
  const { claim, enclosures } = billed;
  return {
    particulars: {
      [NAME]: claim.patientName,
      [NUMBER]: claim.claimNumber,
      'The policy number': claim.policyNumber,
      'The insurer': claim.payer && nameOfPayer(claim.payer),
      'The TPA': claim.tpa && TPAS[claim.tpa].name,
      'The status': claim.status && STATUSES[claim.status].name,
      'The diagnosis': claim.diagnosisGroup && DIAGNOSIS_GROUPS[claim.diagnosisGroup].name,
      'The sum claimed': sum(claim.claimedPaise),
      'The sum approved': sum(claim.approvedPaise),
      'The sum in dispute': sum(contestOf(billed).paise),
      'The day of admission': day(claim.admittedOn),
      'The day of discharge': day(claim.dischargedOn),
      "The day of the payer's letter": day(claim.decidedOn),
      [REMARKS]: claim.denialText,
    },
    papers: enclosures.map(({ id, name, kinds, source }) => ({
      id,
      title: namesOfKinds(kinds) || name,
      isListed: source === 'listed',
    })),
  };
}

function particularsChanged(then: Snapshot, now: Snapshot): CaseChange[] {
  return Object.entries(then.particulars).flatMap(([what, was]) => {
    const is = now.particulars[what];
    if (is === was || is === undefined) return [];
    const says =
      what === REMARKS
        ? `${what} have changed.`
        : `${what} was ${was ?? 'not known'}, and is now ${is ?? 'not known'}.`;
    return { says, undoesApproval: was !== null || IN_EVERY_LETTER.includes(what) };
  });
}

/** How a case differs from what a letter was written from. Of the papers that it had, only those enclosed matter. */
export function changesSince(then: Snapshot, now: Snapshot, enclosed: { id: string }[] = then.papers): CaseChange[] {
  const altered = then.papers.flatMap(({ id, title, isListed }) => {
    const held = now.papers.find((paper) => paper.id === id);
    // A portal's entry gives way to the desk's own copy of that file.
    const stands = held ? held.title === title : isListed && now.papers.some((paper) => paper.title === title);
    if (stands || !enclosed.some((paper) => paper.id === id)) return [];
    return { says: held ? `${title} was relabelled as ${held.title}.` : `${title} was removed.`, undoesApproval: true };
  });
  const added = now.papers
    .filter(({ id }) => !then.papers.some((paper) => paper.id === id))
    .map(({ title }) => ({ says: `${title} was added.`, undoesApproval: false }));
  return [...particularsChanged(then, now), ...altered, ...added];
}

/** A paper that came after a letter was written may contradict it. */
export function contradictedSince(
  then: Snapshot,
  body: string,
  claim: Claim,
  papers: (Paper & { id: string })[],
  on: Day,
): CaseChange[] {
  const enclosures = papers.filter(({ id }) => !then.papers.some((paper) => paper.id === id));
  if (enclosures.length === 0) return [];
  return traceLetter({ ...claim, draft: body, enclosures, on })
    .sentences.filter(({ statements }) => statements.some(({ result }) => result === 'contradicted'))
    .map(({ text }) => ({ says: `A new paper contradicts “${text}”`, undoesApproval: true }));
}
