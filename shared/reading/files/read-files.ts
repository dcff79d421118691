import type { Contents, Part } from '../../documents/files/contents';
import { InputError } from '../../input-error';
import { readLetter } from '../letter/read-letter';
import { readNhcx } from '../nhcx/read-nhcx';
import { examinePage } from '../page/read-page';
import type { Reading } from '../reading';
import { joinClaims } from './join-claims';
import { type ParseHtml, savedPageAccess } from './saved-page';

/** The claims in files that came together. A mail's attachments outrank its covering note. */
export async function readFiles(files: Contents[], loadParser: () => Promise<ParseHtml>): Promise<Reading> {
  const parts = joinSheets(files.flatMap(({ parts }) => parts));
  const letters: Reading[] = [];
  const notes: Reading[] = [];
  for (const part of parts) {
    const reading = await readPart(part, loadParser).catch((error) => {
      if (error instanceof InputError && part.attachment) return { claims: [], unread: error.message };
      throw error;
    });
    const unread = reading.unread && part.attachment ? `In ${part.attachment}: ${reading.unread}` : reading.unread;
    // A forwarded mail is the payer's, and the note over it is only a colleague's.
    if (part.form === 'note') notes.unshift({ claims: reading.claims, unread });
    else letters.push({ claims: reading.claims, unread });
  }
  // A note that only points to its letter has nothing more to be read.
  const telling = letters.some(({ claims }) => claims.length > 0) ? letters : [...letters, ...notes];
  const causes = [...files.flatMap(({ unread }) => unread), ...telling.flatMap(({ unread }) => unread ?? [])];
  return { claims: joinClaims(letters, notes), unread: causes.join(' ') || null };
}

async function readPart(part: Part, loadParser: () => Promise<ParseHtml>): Promise<Reading> {
  if (part.form === 'page') {
    const parse = await loadParser();
    return examinePage(parse(part.html), savedPageAccess(parse));
  }
  return (part.form === 'json' && readNhcx(part.pages.map(({ text }) => text).join(''))) || readLetter(part.pages);
}

/** Photos in a row are the sheets of one letter, and so are files that the clerk dropped together. */
function joinSheets(parts: Part[]): Part[] {
  const isSheet = (part: Part) => part.form === 'picture' || (part.form === 'letter' && !part.attachment);
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (last && isSheet(last) && isSheet(part) && 'pages' in last && 'pages' in part) {
      joined[joined.length - 1] = { ...last, pages: [...last.pages, ...part.pages] };
    } else joined.push(part);
  }
  return joined;
}
