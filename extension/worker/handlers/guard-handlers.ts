import { type CheckAtDoor, checkAtDoor, checkWithoutPatient, type KnownCase, namesCase } from '@shared/api/checks';
import { NO_PATIENT } from '@shared/claims/claim';
import { mayBeSamePerson } from '@shared/privacy/same-person';
import { formMarkSchema, profileSchema, taughtFormSchema } from '@shared/reading/profile-schema';
import * as field from '@shared/schema/fields';
import { dayOf } from '@shared/text/dates';
import { findPayer } from '@shared/vocabulary/payers';
import * as z from 'zod';
import { askReaderTo } from '../../files/ask-reader';
import { type Attachment, attachmentSchema, type ReadAttachment } from '../../files/attachment';
import { handle } from '../../messages/handler';
import { enqueue } from '../outbox';
import { keepPaper, papersRead, withFacts } from '../papers-read';
import { loadIntoFrame } from '../portals';
import { readService } from '../replies';
import { reviewTyped, typedAppeal } from '../review-typed';
import { keepTeaching } from '../rule-sync';
import { noteSent, sentBefore } from '../sent-claims';
import { currentSession } from '../store/store';

const identifier = z.string().nullable();
const sentClaim = z.object({
  claimNumber: identifier,
  policyNumber: identifier,
  admittedOn: field.day.nullable(),
  stage: field.stage,
});
const formClaim = z.object({ claimNumber: z.string(), patientName: z.string(), payer: z.string() });
const formTeaching = z.object({ origin: profileSchema.shape.origin, mark: formMarkSchema, form: taughtFormSchema });

async function readAttachment(attachment: Attachment): Promise<ReadAttachment> {
  const paper = await askReaderTo('read', attachment);
  // With the store full, the next page only finds the paper unread.
  await keepPaper(paper).catch(() => {});
  return paper;
}

async function logCheck(given: CheckAtDoor): Promise<void> {
  const packet = { ...given.packet, enclosures: await withFacts(given.packet.enclosures) };
  const check = { ...given, packet, enclosures: await withFacts(given.enclosures) };
  const { outcome } = check;
  const opensCase = outcome === 'sent' && namesCase(check);
  await enqueue('logCheck', {
    ...checkWithoutPatient(check, check),
    // The next person to sign in will deliver it, and is not its author.
    signedOut: !(await currentSession()),
    ...(!opensCase && { enclosures: [], ...NO_PATIENT }),
  });
  if (outcome === 'sent') {
    await noteSent({ ...check, admittedOn: packet.admittedOn ?? null, stage: packet.stage }, dayOf(new Date(check.at)));
  }
}

/** A number alone may be another insurer's or mistyped, so whatever else the form says must agree. */
async function caseOfForm({ claimNumber, patientName, payer }: z.output<typeof formClaim>): Promise<KnownCase | null> {
  const [found, another] = (await readService('casesNumbered', { claimNumber })).filter(
    (one) => (findPayer(payer) ?? one.payer) === one.payer && mayBeSamePerson(patientName, one.patientName ?? ''),
  );
  return found && !another
    ? { payer: found.payer, diagnosisGroup: found.diagnosisGroup, asksFor: found.asksFor }
    : null;
}

async function teachForm({ origin, mark, form }: z.output<typeof formTeaching>): Promise<void> {
  const profile = { origin, pointers: {}, forms: { [mark]: form } };
  await keepTeaching(profile);
  await enqueue('propose', { patch: { action: 'put_profile', profile }, why: 'Corrected on the badge.' });
}

export const guardHandlers = {
  /** Starting is all that is asked: a worker that starts follows the desk's events, and fetches any new rules. */
  stayInTouch: handle(['portal'], z.null(), () => {}),
  /** The script that starts with a page is small, and asks for these once it has found a form. */
  loadScript: handle(['portal'], z.enum(['scrubber', 'badge']), loadIntoFrame),
  readAttachment: handle(['portal'], attachmentSchema, readAttachment),
  papersRead: handle(['portal'], z.array(z.string()), papersRead),
  logCheck: handle(['portal'], checkAtDoor, logCheck),
  sentBefore: handle(['portal'], sentClaim, sentBefore),
  caseOfForm: handle(['portal'], formClaim, caseOfForm),
  teachForm: handle(['portal'], formTeaching, teachForm),
  reviewTyped: handle(['portal'], typedAppeal, reviewTyped),
};
