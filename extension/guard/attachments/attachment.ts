import type { Enclosure } from '@shared/documents/enclosure';
import type { Particulars } from '@shared/documents/particulars';
import { DOCUMENT_KINDS, type DocumentKind, willDo } from '@shared/vocabulary/document-kinds';
import { kindsNamed } from '../page/kinds-named';

/** What the worker found in a file. */
export interface Content extends Enclosure, Partial<Particulars> {
  isEmpty?: boolean;
  /** It was read on an earlier page, and the worker has not yet given back what it says. */
  isWithWorker?: boolean;
}

/** Whether the portal took a file. */
export type Uptake = 'taken' | 'uploading' | 'unsure' | 'refused';

/** One document on its way to the payer, and all that is known of it. */
export interface Attachment {
  name: string;
  /** The label of its slot or row, and the kinds that the label asks for. */
  label: string;
  asked: DocumentKind[];
  /** Both are absent when the guard never saw the file itself, and only the portal's list tells of it. */
  content?: Content | 'reading';
  uptake?: Uptake;
  /** The same for files that were chosen together. */
  pickedAt?: number;
  /** It is larger than its slot says that it takes. */
  isOverLimit?: boolean;
}

export const contentOf = ({ content }: Attachment) => (typeof content === 'object' ? content : undefined);
export const isAttached = ({ uptake }: Attachment): boolean => uptake !== 'refused';

/** Its words could be made out, as those of handwriting or of a locked PDF cannot. */
export function wasRead(attachment: Attachment): boolean {
  const { state, isLegible, pagesByKind = {} } = contentOf(attachment) ?? {};
  return state === 'read' && (isLegible === true || Object.keys(pagesByKind).length > 0);
}

const INVESTIGATIONS: DocumentKind[] = ['xray_report', 'imaging_report'];

const likenessOf = (kind: DocumentKind) => DOCUMENT_KINDS[kind].alike ?? kind;

/** A paper of the kind that was found is no mistake in a slot that asks for another. */
export const answers = (asked: DocumentKind, found: DocumentKind): boolean =>
  willDo(found, asked) ||
  likenessOf(asked) === likenessOf(found) ||
  (asked === 'lab_report' && INVESTIGATIONS.includes(found));

/** The kinds that the file's own text shows. */
export const kindsShown = (attachment: Attachment) =>
  Object.keys(contentOf(attachment)?.pagesByKind ?? {}) as DocumentKind[];

const relates = (attachment: Attachment, fits: typeof answers) =>
  attachment.asked.some((kind) => kindsShown(attachment).some((found) => fits(kind, found)));

/** Its text was read, and does not show it to be what its slot asks for. */
export const isInDoubt = (attachment: Attachment): boolean =>
  attachment.asked.length > 0 && wasRead(attachment) && !relates(attachment, answers);

/** A file in a labelled slot counts, even unread, unless its content clearly shows something else. */
export function kindsOf(attachment: Attachment): DocumentKind[] {
  const { name, asked } = attachment;
  const shown = kindsShown(attachment);
  if (asked.length === 0)
    return wasRead(attachment)
      ? (contentOf(attachment)?.kinds ?? [])
      : kindsNamed(name.replace(/\.[a-z]{3,4}\b/gi, ' '));
  // A laboratory report in the slot for one test may hold that test.
  const isOther =
    shown.length > 0 && !relates(attachment, (kind, found) => answers(kind, found) || answers(found, kind));
  return isOther ? shown : [...new Set([...asked, ...shown])];
}

export function toEnclosure(attachment: Attachment): Enclosure {
  const { name, label } = attachment;
  const kinds = kindsOf(attachment);
  const content = contentOf(attachment);
  const { id = `listed:${label || kinds.join(' ')}`, state = 'unread', facts = [], asksFor } = content ?? {};
  return { id, name: name || label, source: 'sent', state, kinds, facts, asksFor };
}
