// Usage: npm run build && npx tsx eval/bench/pack.ts [--every N] [--keep DIR]
// A 60-page scan of more than 40 MB, packed under 2 MB a file by the built command. The baseline is what a desk does with a
// PDF splitter: it cuts the scan into runs of pages that fit, whatever they are. With --every N only each Nth page is
// scanned. --keep leaves the scan and the packed files in a new folder.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PDFDocument } from '@cantoo/pdf-lib';
import { render, seeded } from '../classify/render';
import { CLAIM_FILE } from './scan/claim-file';

const MAX_BYTES = 2_000_000;
/** At this quality the grainy pages come to 49 MB, just under the largest file that is read. */
const SCANNER_QUALITY = 86;

const { values } = parseArgs({ options: { every: { type: 'string', default: '1' }, keep: { type: 'string' } } });
const sheets = CLAIM_FILE.filter((_, at) => at % Number(values.every) === 0);
const folder = values.keep ?? mkdtempSync(join(tmpdir(), 'claimshield-pack-'));
mkdirSync(folder, { recursive: true });

interface Written {
  file: string;
  bytes: number;
  from: { page: number }[];
  kinds: string[];
}

const claimshield = (...words: string[]): Written[] =>
  execFileSync(process.execPath, ['.output/service/claimshield.js', ...words, '--json'], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function cutBySize(bytes: Uint8Array): Promise<Written[]> {
  const scan = await PDFDocument.load(bytes);
  const files: Written[] = [];
  for (let first = 0, last = 0; last < sheets.length; ) {
    const pages = scan.getPageIndices().slice(first, last + 1);
    const part = await PDFDocument.create();
    for (const page of await part.copyPages(scan, pages)) part.addPage(page);
    const { length } = await part.save();
    if (length > MAX_BYTES && first < last) first = last;
    else {
      if (first < last) files.pop();
      files.push({ file: '', bytes: length, from: pages.map((at) => ({ page: at + 1 })), kinds: [] });
      last++;
    }
  }
  return files;
}

const kindsIn = ({ from }: Written): string[] => [
  ...new Set(from.flatMap(({ page }) => sheets[page - 1]?.kinds ?? [])),
];

async function measure(work: () => Written[] | Promise<Written[]>) {
  const started = performance.now();
  const files = await work();
  const named = files.flatMap(({ from, kinds }) =>
    from.filter(({ page }) => sheets[page - 1]?.kinds.every((kind) => kinds.includes(kind))),
  );
  const figures = {
    seconds: Math.round((performance.now() - started) / 100) / 10,
    files: files.length,
    'of mixed kinds': files.filter((file) => kindsIn(file).length > 1).length,
    pages: files.flatMap(({ from }) => from).length,
    'pages under their kind': named.length,
    'largest MB': Math.max(...files.map(({ bytes }) => bytes)) / 1e6,
    'total MB': files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6,
  };
  return { files, figures };
}

try {
  const [scan, to] = [join(folder, 'scan.pdf'), join(folder, 'packed')];
  const { bytes } = await render(sheets.map(({ text }) => text).join('\f'), 'scan', seeded(1), 0, SCANNER_QUALITY);
  writeFileSync(scan, bytes);
  const ours = await measure(() => claimshield('pack', scan, '--to', to, '--max-mb', `${MAX_BYTES / 1e6}`));
  const plain = await measure(() => cutBySize(bytes));
  console.log(`${sheets.length} pages, ${(bytes.length / 1e6).toFixed(1)} MB, on ${availableParallelism()} cores`);
  console.table({ 'claimshield pack': ours.figures, 'cut by size': plain.figures });

  const misread = ours.files.filter((packed, at) => {
    // Under its own name, a file would be told by that name.
    copyFileSync(join(to, packed.file), join(folder, `${at}.pdf`));
    const found = claimshield('classify', join(folder, `${at}.pdf`)).flatMap(({ kinds }) => kinds);
    return found.sort().join() !== kindsIn(packed).sort().join();
  });
  console.log(
    `${ours.files.length - misread.length} of ${ours.files.length} packed files are classified as what they hold`,
  );
  for (const { file } of misread) console.log(`  not ${file}`);
} finally {
  if (!values.keep) rmSync(folder, { recursive: true });
}
