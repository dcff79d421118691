import { dayOf, formatDay, timeOf } from '../../../text/dates';
import { htmlText } from '../html-text';

export interface Attached {
  name: string;
  bytes: Uint8Array;
  /** Shown within the text, as a signature's banner is. */
  isInline: boolean;
}

/** A page saved as one file (.mhtml) is written as a mail too. */
export type Mail = { text: string; attachments: Attached[] } | { savedPage: string };

interface Written {
  from: (string | undefined)[];
  sentAt?: string;
  subject?: string;
  html?: string;
  text?: string;
}

/** Signatures, contact cards, invitations and drawings travel with mail, and are never a letter. */
export const isMailFurniture = (name: string, mimeType = ''): boolean =>
  /\.(?:p7s|vcf|ics|svg|emz|wmz|emf|wmf)$/i.test(name) || /signature$|vcard$|calendar$|svg/i.test(mimeType);

/** A mail as it would be printed. Its HTML is preferred, because the plain copy loses the tables. */
export function mailText({ from, sentAt = '', subject, html, text = '' }: Written): string {
  const sent = new Date(sentAt);
  const heading = {
    From: from.filter(Boolean).join(' '),
    Date: Number.isNaN(sent.getTime()) ? '' : `${formatDay(dayOf(sent))} ${timeOf(sent)}`,
    Subject: subject,
  };
  const lines = Object.entries(heading).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return [...lines, '', (html && htmlText(html)) || text.replaceAll('\r', '')].join('\n');
}
