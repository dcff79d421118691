// Usage: npx tsx eval/classify/policies.ts FOLDER
// Every PDF in the folder is a policy wording. Each is classified whole, a page at a time, and merged with other papers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classify } from '@shared/documents/classify/classify';
import { readPages } from '../../backend/cli/reading/read-pages';
import { corpus } from '../known-misses';
import { labelsIn } from './score';

/** A merge can go wrong only where the two papers meet. */
const SEAM_PAGES = 6;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of policy wordings.');

const kindsOf = (pages: string[]) => classify({ name: 'scan.pdf', pages }).kinds.toSorted().join();

const samples = corpus('classify').folderOf('samples');
const papers = labelsIn(samples).map(({ file, kinds }) => ({
  pages: readFileSync(join(samples, file), 'utf8').split('\f'),
  merged: [...new Set([...kinds, 'policy_copy'])].sort().join(),
}));

const rows = [];
for (const file of readdirSync(folder).filter((name) => /\.pdf$/i.test(name))) {
  const wording = (await readPages(join(folder, file))).map(({ text }) => text);
  const alone = wording.map((page) => kindsOf([page]));
  const merges = papers.flatMap(({ pages, merged }) => [
    kindsOf([...pages, ...wording.slice(0, SEAM_PAGES)]) === merged,
    kindsOf([...wording.slice(-SEAM_PAGES), ...pages]) === merged,
  ]);
  rows.push({
    file,
    whole: kindsOf(wording),
    pages: wording.length,
    'alone: policy': alone.filter((kinds) => kinds === 'policy_copy').length,
    'alone: no kind': alone.filter((kinds) => kinds === '').length,
    'alone: wrong': alone.filter((kinds) => kinds !== '' && kinds !== 'policy_copy').length,
    'merges right': `${merges.filter(Boolean).length} of ${merges.length}`,
  });
}
console.table(rows);
if (rows.length === 0 || rows.some(({ whole }) => whole !== 'policy_copy')) process.exitCode = 1;
