import type { OnProgress } from '@shared/files/engines';
import type { ReadClaim } from '@shared/reading/reading';
import { textOfFile } from './text-of-file';

/** The claims in a letter's text. */
export async function claimsInText(text: string): Promise<ReadClaim[]> {
  const claims = (await import('@shared/reading/read-text')).readText(text);
  if (claims.length === 0)
    throw new Error('No claim was found in that. If it is a report or a bill, drop it on its claim, under Enclosures.');
  return claims;
}

/** The claims in PDFs, scans, photos or text files, read inside the browser. Several files may be one letter's pages. */
export async function claimsInFiles(files: File[], onProgress: OnProgress): Promise<ReadClaim[]> {
  const texts: string[] = [];
  for (const file of files) texts.push(await textOfFile(file, onProgress));
  return claimsInText(texts.join('\n\n'));
}
