// Redaction against the length of its input: ten times the text should take about ten times as long.
import { readFileSync } from 'node:fs';
import { redact } from '@shared/privacy/redact';

const SIZES = [20_000, 200_000];
const RUNS = 3;
const OWN = { names: ['Dinesh Vemula'], numbers: ['P/131200/01/2026/004417'] };

const deskLines = readFileSync('eval/cases/redact/set-1.jsonl', 'utf8').trim().split('\n');
const INPUTS = {
  'desk notes': `${deskLines.map((line) => JSON.parse(line).text).join('\n')}\n`,
  'one long number': '9',
  'spaced digits': '9 ',
  'groups of four': '2345 ',
  'one long word': 'a',
  'at signs': 'a.b@',
  'dotted host': 'a@b.c.d.e.f.g.h.',
  'labels with no value': 'Patient name: Aadhaar no. ',
  spaces: ' ',
};

/** Processor time, so that a busy machine does not blur the ratio. */
function milliseconds(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

redact(INPUTS['desk notes'].repeat(20), OWN);
console.table(
  Object.entries(INPUTS).map(([input, unit]) => {
    const texts = SIZES.map((size) => unit.repeat(Math.ceil(size / unit.length)).slice(0, size));
    const [small = 0, large = 0] = texts.map((text) => milliseconds(() => redact(text, OWN)));
    const baseline = milliseconds(() => texts[1]?.replace(/\d{4} ?\d{4} ?\d{4}/g, '[AADHAAR]'));
    return {
      input,
      '20 kB (ms)': Number(small.toFixed(1)),
      '200 kB (ms)': Number(large.toFixed(1)),
      ratio: Number((large / small).toFixed(1)),
      'one bare pattern, 200 kB (ms)': Number(baseline.toFixed(1)),
    };
  }),
);
