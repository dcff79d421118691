import { expect, test } from 'vitest';
import { CLAIM_FILE } from '../../../eval/bench/scan/claim-file';
import { classify } from './classify';
import { skimForKinds } from './skim-for-kinds';

const HEAD_LINES = 9;
const kindsIn = (pages) => classify({ name: 'scan.pdf', pages }).kinds.toSorted();

async function skimmed(texts) {
  const skim = skimForKinds();
  const headOf = (text) => ({ text: text.split('\n').slice(0, HEAD_LINES).join('\n') });
  return (await Promise.all(texts.map((text) => skim(headOf(text), async () => ({ text }))))).map(({ text }) => text);
}

test('finds the kinds of a merged file without reading most of its pages whole', async () => {
  const texts = CLAIM_FILE.map(({ text }) => text);
  const read = await skimmed(texts);
  expect(kindsIn(read)).toEqual([...new Set(CLAIM_FILE.flatMap(({ kinds }) => kinds))].sort());
  expect(read.filter((text, at) => text === texts[at]).length).toBeLessThan(texts.length * 0.6);
});

test('finds a result at the foot of one more laboratory report', async () => {
  const { text } = CLAIM_FILE.find(({ kinds }) => kinds.includes('lab_report'));
  const withNs1 = text.replace(/^Uric acid.*/m, 'Dengue NS1 antigen      Positive');
  expect(kindsIn(await skimmed([text, text, withNs1]))).toContain('ns1_report');
});
