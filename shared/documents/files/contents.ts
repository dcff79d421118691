import type { PrintedPage } from './printed-page';

/** One thing to read in a file. A `note` is the body of a mail, and a `page` is a saved web page. */
export type Part = {
  /** The attachment that it came from. */
  attachment?: string;
} & ({ form: 'letter' | 'picture' | 'note' | 'json'; pages: PrintedPage[] } | { form: 'page'; html: string });

/** All that a file holds. A mail's body comes before its attachments. */
export interface Contents {
  parts: Part[];
  /** Each attachment that could not be read, by name and cause. */
  unread: string[];
}

/** A file as one run of printed pages, for telling what it is and what it says. */
export async function pagesOf({ parts }: Contents): Promise<PrintedPage[]> {
  const pages: PrintedPage[] = [];
  for (const part of parts) {
    if (part.form === 'page') pages.push({ text: (await import('./html-text')).htmlText(part.html) });
    else pages.push(...part.pages);
  }
  return pages;
}
