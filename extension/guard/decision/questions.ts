import { mayBeSamePerson } from '@shared/privacy/same-person';
import type { Item } from '@shared/rules/item';
import type { Enclosed, Flaw } from '@shared/rules/packet';
import { remembering } from '@shared/text/remembering';
import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { distance } from 'fastest-levenshtein';
import {
  type Attachment,
  answers,
  contentOf,
  isAttached,
  isInDoubt,
  kindsOf,
  kindsShown,
} from '../attachments/attachment';
import type { Stated } from '../form/form-details';
import { FINAL_PAPERS } from '../form/page-stage';

/** Something that holds a send until the clerk has answered it, or until it clears by itself. */
export interface Question {
  /** `fault`: something seems wrong. `unseen`: a required paper may or may not be there. `waiting` clears by itself. */
  about: 'fault' | 'unseen' | 'waiting' | 'purpose' | 'payer' | 'diagnosisGroup';
  message: string;
  why: string;
}

export const titleOf = ({ asked, name }: Attachment) => (asked.length > 0 ? `${namesOfKinds(asked)} (${name})` : name);

const patientsIn = (attachment: Attachment) => contentOf(attachment)?.patients ?? [];

/** The form's patient, or else the discharge summary's, or else the first that any paper names. */
export function patientOf({ patientName, insuredName }: Stated, attachments: Attachment[]): string {
  const summaries = attachments.filter((one) => kindsOf(one).includes('discharge_summary'));
  return patientName ?? insuredName ?? [...summaries, ...attachments].flatMap(patientsIn).find(Boolean) ?? '';
}

const areOnePerson = remembering((pair) => mayBeSamePerson(...(pair.split('\t') as [string, string])));
const strangerPage = (attachment: Attachment, patient: string) =>
  patientsIn(attachment).findIndex((name) => name && !areOnePerson(`${patient}\t${name}`));

/** The attachment as the scrubber takes it, with no name in it. */
export function toEnclosed(attachment: Attachment, patient: string): Enclosed {
  const content = contentOf(attachment);
  const flaws: Flaw[] = [];
  if (isMisplaced(attachment)) flaws.push('wrong_slot');
  if (content?.showsAadhaar) flaws.push('unmasked_aadhaar');
  if (strangerPage(attachment, patient) >= 0) flaws.push('other_patient');
  return { id: content?.id, kinds: kindsOf(attachment), facts: content?.facts ?? [], flaws };
}

/** A paper that no rule requires, and that is merely not recognised, is given the benefit of the doubt. */
const isMisplaced = (attachment: Attachment, required: Item[] = []) =>
  isInDoubt(attachment) &&
  (kindsShown(attachment).length > 0 ||
    attachment.asked.some((kind) => FINAL_PAPERS.includes(kind) || required.includes(kind)));

/** One digit may be misread from a scan, and a number may be printed with or without its prefix. */
function isOtherNumber(one: string, other: string): boolean {
  const [ours = '', theirs = ''] = [one, other].map((number) => number.replace(/\D/g, ''));
  return !ours.endsWith(theirs) && !theirs.endsWith(ours) && distance(ours, theirs) > 1;
}

/** Two patients may share a name, and one patient may have stayed twice. */
function otherStay(bill: Attachment, all: Attachment[]): string | undefined {
  const summary = all.find((one) => isAttached(one) && kindsShown(one).includes('discharge_summary'));
  if (!summary || !isAttached(bill) || !kindsShown(bill).includes('final_bill')) return undefined;
  for (const [name, ours] of Object.entries(contentOf(summary)?.numbers ?? {})) {
    const theirs = contentOf(bill)?.numbers?.[name];
    if (ours && theirs && isOtherNumber(ours, theirs))
      return `${titleOf(bill)} has ${name} ${theirs}; the discharge summary has ${ours}`;
  }
}

type Look = (one: Attachment, all: Attachment[], patient: string, required: Item[]) => string | false | undefined;

/** The gravest first. */
const FAULTS: [why: string, look: Look][] = [
  [
    "Another patient's paper must not leave with this claim",
    (one, _, patient) => {
      const [names, at] = [patientsIn(one), isAttached(one) ? strangerPage(one, patient) : -1];
      return (
        at >= 0 && `${titleOf(one)} names ${names[at]}${names.length > 1 ? ` on page ${at + 1}` : ''}, not ${patient}`
      );
    },
  ],
  [
    "One of them may be another patient's, or of another stay",
    (one, all, patient) => all.every((other) => strangerPage(other, patient) < 0) && otherStay(one, all),
  ],
  [
    'Attach it again',
    (one, all) => {
      const kinds = kindsOf(one);
      // One part of a bill does not stand in for another that was chosen with it.
      const isLater = ({ pickedAt = Infinity }: Attachment) => pickedAt > (one.pickedAt ?? 0);
      const isReplaced = all
        .filter((other) => other.uptake && isAttached(other))
        .some(
          (other) => other.name === one.name || (isLater(other) && kindsOf(other).some((kind) => kinds.includes(kind))),
        );
      return !isAttached(one) && !isReplaced && `The portal did not take ${titleOf(one)}`;
    },
  ],
  ['Scan or save it again', (one) => contentOf(one)?.isEmpty && `${titleOf(one)} is an empty file`],
  [
    'Open the file, and see that it is the right one',
    (one, _all, _patient, required) => {
      const shown = namesOfKinds(kindsShown(one));
      const fault = shown ? `reads as something else: ${shown}` : 'does not read as that paper';
      return isAttached(one) && isMisplaced(one, required) && `${titleOf(one)} ${fault}`;
    },
  ],
  [
    'See that the portal lists it, or attach it again',
    (one) => one.uptake === 'unsure' && `The portal may not have taken ${titleOf(one)}`,
  ],
  [
    'Open the file, and see that it is the right one',
    (one) => isAttached(one) && contentOf(one)?.state === 'oversized' && `${titleOf(one)} is too large to check`,
  ],
];

/** What seems wrong with the files themselves. */
export const faultsIn = (attachments: Attachment[], patient: string, required: Item[] = []): Question[] =>
  FAULTS.flatMap(([why, look]) =>
    attachments.flatMap((one): Question[] => {
      const message = look(one, attachments, patient, required);
      return message ? [{ about: 'fault', message, why }] : [];
    }),
  );

/** A slot for two papers vouches for neither of the final ones, once all its files are read and none shows it. */
export const unshownIn = (attached: Attachment[]): Question[] =>
  FINAL_PAPERS.flatMap((kind): Question[] => {
    const holders = attached.filter((one) => kindsOf(one).includes(kind));
    const isOther = (one: Attachment) =>
      kindsShown(one).length > 0 && !kindsShown(one).some((found) => answers(kind, found));
    return holders.length > 0 && holders.every(isOther)
      ? [{ about: 'unseen', message: `Not seen: ${namesOfKinds([kind])}`, why: 'Its slot holds only other papers' }]
      : [];
  });
