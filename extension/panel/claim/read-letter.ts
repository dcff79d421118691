const TROUBLES = {
  encrypted: 'has a password. Print it to a new PDF, and drop that.',
  corrupt: 'is damaged, and cannot be opened. Download or scan it again.',
  oversized: 'is too large to read. Drop only the pages that matter.',
};

/** The text of a PDF, scan, photo or text file, read inside the browser. */
export async function textOfFile(file: File): Promise<string> {
  const { readFile } = await import('../../files/read-file');
  const { enclosure, pages } = await readFile(file, { source: 'dropped' });
  if (enclosure.state === 'read') return pages.join('\n\n');
  throw new Error(
    `${file.name} ${TROUBLES[enclosure.state as keyof typeof TROUBLES] ?? 'could not be read. Paste its text instead.'}`,
  );
}
