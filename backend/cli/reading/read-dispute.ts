import { basename } from 'node:path';
import type { PaperAtHand } from '@shared/appeals/letter/draft';
import { isOwnAppeal } from '@shared/appeals/letter/rung';
import type { Claim } from '@shared/claims/claim';
import { patientOf } from '@shared/claims/claim';
import { numbersIn } from '@shared/claims/claim-key';
import type { Message } from '@shared/claims/life/case-event';
import { lifeOf } from '@shared/claims/life/life';
import { enclosureOf } from '@shared/documents/enclosure-of';
import { patientNameIn } from '@shared/documents/patient-name';
import { InputError } from '@shared/input-error';
import { mayBeSamePerson } from '@shared/privacy/same-person';
import type { Example } from '@shared/reading/examples';
import { billOf } from '../../desk/cases/bill';
import { findCaseOf } from '../../desk/cases/find-case';
import type { DataFolder } from '../../platform/folder/data-folder';
import { eachFile } from '../terminal/each-file';
import { readClaims } from './read-claims';
import { readPages } from './read-pages';
import { withGrounds } from './with-grounds';

interface Dispute {
  claim: Claim;
  /** What the payer had said before on this claim, in letters that are among the papers. */
  earlier: Claim[];
  enclosures: PaperAtHand[];
  /** Why each paper that is not enclosed was held back. */
  leftOut: string[];
}

const isBefore = (other: Claim, claim: Claim) =>
  other.status &&
  other.decidedOn &&
  other.decidedOn < (claim.decidedOn ?? '') &&
  numbersIn(other).some((number) => numbersIn(claim).includes(number));

/** One claim's decision and its papers. A paper that names another patient is held back, as in the panel. */
export async function readDispute(decision: string, papers: string[], examples: Example[] = []): Promise<Dispute> {
  const { claims, unread } = await withGrounds(await readClaims(decision), examples);
  const claim = claims[0]?.claim;
  if (!claim) throw new InputError(`${decision}: ${unread ?? 'holds no claim.'}`);
  if (claims.length > 1)
    throw new InputError(`${decision}: holds ${claims.length} claims. Give the page or letter of one.`);
  const dispute: Dispute = { claim, earlier: [], enclosures: [], leftOut: [] };
  const names: string[] = [];
  await eachFile([...new Set(papers)], async (id) => {
    const pages = (await readPages(id)).map(({ text }) => text);
    const enclosure = enclosureOf({ id, name: basename(id), source: 'dropped', state: 'read', pages });
    const named = patientNameIn(pages, enclosure.kinds);
    if (named) names.push(named);
    if (named && claim.patientName && !mayBeSamePerson(named, claim.patientName))
      dispute.leftOut.push(`${id} names another patient, and was left out.`);
    else dispute.enclosures.push({ ...enclosure, pages });
    const mayBePayers =
      enclosure.kinds.every((kind) => kind === 'denial_letter') && !isOwnAppeal({ ...enclosure, pages });
    if (mayBePayers)
      dispute.earlier.push(
        ...(await readClaims(id)).claims.flatMap((read) => (isBefore(read.claim, claim) ? read.claim : [])),
      );
  });
  // A letter to the insured may not name the patient. The papers do, if they agree.
  const [name] = names;
  if (name && names.every((other) => mayBeSamePerson(name, other))) claim.patientName ??= name;
  return dispute;
}

/** The decision, after whatever the desk's case of that claim already holds. Nothing is stored. */
export async function lifeOfDispute({ ledger, operator }: DataFolder, { claim, earlier }: Dispute) {
  const { payer, claimNumber } = claim;
  const known = payer && claimNumber ? await findCaseOf(ledger.db, operator.desk, { payer, claimNumber }) : undefined;
  const seenAt = ledger.now().toISOString();
  const recorded = { type: 'message', from: 'letter', seenAt, by: operator.name, struck: false } as const;
  const messages = [...earlier, claim].map((said, at): Message => ({ ...recorded, id: `file-${at}`, claim: said }));
  const life = lifeOf([...(known?.events ?? []), ...messages]);
  return {
    life,
    claim: { ...life.claim, ...patientOf(claim) },
    bill: known ? await billOf(ledger.db, known) : undefined,
  };
}
