import type { Enclosure } from '@shared/documents/enclosure';
import { mayBeSamePerson } from '@shared/privacy/same-person';
import type { Enclosed, Flaw } from '@shared/rules/packet';
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/vocabulary/document-kinds';
import { kindsNamed } from '../page/kinds-named';

/** What the worker found in a file. */
export interface Content extends Enclosure {
  /** The reader was told the slot's label, and so has already weighed it against the text. */
  labelled: boolean;
  patientName?: string | null;
}

/** One document on its way to the payer, and all that is known of it. */
export interface Attachment {
  name: string;
  /** The label of its slot or row, and the kinds that the label asks for. */
  label: string;
  asked: DocumentKind[];
  /** Absent when the guard never saw the file itself. */
  content?: Content | 'reading';
}

/** Whether finding one kind in the slot for another is no proof of a mistake. */
function alike(one: DocumentKind, other: DocumentKind): boolean {
  const [first, second] = [DOCUMENT_KINDS[one], DOCUMENT_KINDS[other]];
  const answers = first.answeredBy?.includes(other) || second.answeredBy?.includes(one);
  return answers || (first.alike ?? one) === (second.alike ?? other);
}

const sameKinds = (some: DocumentKind[], others: DocumentKind[]) =>
  some.length === others.length && some.every((kind) => others.includes(kind));

const kindsOfName = (name: string): DocumentKind[] => kindsNamed(name.replace(/\.[a-z]{3,4}\b/gi, ' '));

/** What the file was found to hold. The reader falls back on the name, which must not count against a label. */
function kindsFound({ name, asked, content }: Attachment): DocumentKind[] {
  if (typeof content !== 'object' || content.state !== 'read') return [];
  // Any text yields passages, so they show nothing about its kind.
  const saysNothingKnown = content.facts.every(({ topic }) => topic === 'passage');
  const byNameAlone = !content.labelled && saysNothingKnown && sameKinds(content.kinds, kindsOfName(name));
  return byNameAlone && asked.length > 0 ? [] : content.kinds;
}

export const wasRead = ({ content }: Attachment): boolean => typeof content === 'object' && content.state === 'read';

function isMisplaced(attachment: Attachment): boolean {
  const found = kindsFound(attachment);
  const { asked } = attachment;
  return asked.length > 0 && found.length > 0 && !asked.some((kind) => found.some((other) => alike(kind, other)));
}

/** A file in a labelled slot counts, even unread, unless its content clearly shows something else. */
export function kindsOf(attachment: Attachment): DocumentKind[] {
  const found = kindsFound(attachment);
  if (isMisplaced(attachment)) return found;
  const known = [...new Set([...attachment.asked, ...found])];
  return known.length > 0 || wasRead(attachment) ? known : kindsOfName(attachment.name);
}

export function toEnclosure(attachment: Attachment): Enclosure {
  const { name, label, content } = attachment;
  const kinds = kindsOf(attachment);
  const { id, state, facts } = typeof content === 'object' ? content : unread(label || kinds.join(' '));
  return { id, name: name || label, source: 'sent', state, kinds, facts };
}

const unread = (label: string) => ({ id: `listed:${label}`, state: 'unread' as const, facts: [] });

/** The attachment as the scrubber takes it, with no name in it. */
export function toEnclosed(attachment: Attachment, patientName = ''): Enclosed {
  const content = typeof attachment.content === 'object' ? attachment.content : undefined;
  const flaws: Flaw[] = [];
  if (isMisplaced(attachment)) flaws.push('wrong_slot');
  if (content?.showsAadhaar) flaws.push('unmasked_aadhaar');
  if (content?.patientName && !mayBeSamePerson(patientName, content.patientName)) flaws.push('other_patient');
  return { id: content?.id, kinds: kindsOf(attachment), facts: content?.facts ?? [], flaws };
}
