// Usage: npx tsx eval/classify/run.ts FOLDER... [--render N] [--seed N]
// Scores each folder's texts. With --render, N of them are also scored in each form: text PDF, scan and photo.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { FORMS, render, seeded } from './render';
import { type Labelled, labelsIn, missesIn } from './score';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { render: { type: 'string', default: '0' }, seed: { type: 'string', default: '1' } },
});

async function report(title: string, folder: string, labels: Labelled[]): Promise<void> {
  const misses = await missesIn(folder, labels);
  const right = labels.length - misses.length;
  console.log(`${title}: ${right} of ${labels.length} right (${((100 * right) / labels.length).toFixed(1)}%)`);
  for (const { file, kinds, found } of misses) console.log(`  ${file}: labelled [${kinds}], found [${found}]`);
}

for (const folder of positionals) {
  const labels = labelsIn(folder);
  await report(`${folder} text`, folder, labels);
  const random = seeded(Number(values.seed));
  for (const form of Number(values.render) > 0 ? FORMS : []) {
    const output = join('.cache', 'rendered', basename(folder), form);
    mkdirSync(output, { recursive: true });
    const shuffled = labels.map((label) => ({ label, order: random() })).sort((a, b) => a.order - b.order);
    const rendered: Labelled[] = [];
    for (const { label } of shuffled.slice(0, Number(values.render))) {
      const { extension, bytes } = await render(readFileSync(join(folder, label.file), 'utf8'), form, random);
      const file = basename(label.file, '.txt') + extension;
      writeFileSync(join(output, file), bytes);
      rendered.push({ file, kinds: label.kinds });
    }
    await report(`${folder} ${form}`, output, rendered);
  }
}
