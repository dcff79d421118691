import type { OnProgress } from '@shared/files/engines';
import type { ReadClaim } from '@shared/reading/reading';
import { wordsOfFile } from './text-of-file';

/** The claims in a letter's text. */
export async function claimsInText(text: string): Promise<ReadClaim[]> {
  const claims = (await import('@shared/reading/read-text')).readText(text);
  if (claims.length === 0)
    throw new Error('No claim was found in that. If it is a report or a bill, drop it on its claim, under Enclosures.');
  return claims;
}

/** OCR can misread a digit, and these go into the appeal as they stand. */
const FIGURES = ['claimNumber', 'policyNumber', 'claimedPaise', 'approvedPaise'];

function withFiguresUnsure(read: ReadClaim): ReadClaim {
  const sources = Object.entries(read.sources).map(([field, source]) => [
    field,
    { ...source, sure: source.sure && !FIGURES.includes(field) },
  ]);
  return { ...read, sources: Object.fromEntries(sources) };
}

/** The claims in PDFs, scans, photos or text files, read inside the browser. Several files may be one letter's pages. */
export async function claimsInFiles(files: File[], onProgress: OnProgress): Promise<ReadClaim[]> {
  const read = [];
  for (const file of files) read.push(await wordsOfFile(file, onProgress));
  const claims = await claimsInText(read.map(({ text }) => text).join('\n\n'));
  return read.some(({ scanned }) => scanned) ? claims.map(withFiguresUnsure) : claims;
}
