// A messy register through the real `import` command, at two sizes, beside a bare parse and insert of the same file.
// Usage: npx tsx eval/bench/import.ts [csv|xlsx|jsonl|claims.csv|claims.xlsx]...

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sqliteLibrary } from '../../backend/platform/database/sqlite-library';
import { bundleCommand } from '../served';
import { writeRegister } from './messy-register';
import { runMeasured } from './run-measured';

const SIZES = [25_000, 100_000];

/** The least that any importer does: no reading of words, no redaction, no index. */
const BARE_LOAD = `
  const [library, file] = process.argv.slice(1);
  const database = require(library)(file + '.sqlite').exec('create table rows (cells text)');
  const insert = database.prepare('insert into rows values (?)');
  const rows = require('csv-parse/sync').parse(require('node:fs').readFileSync(file), { bom: true });
  database.transaction(() => rows.map((row) => insert.run(JSON.stringify(row))))();
  console.log(JSON.stringify({ imported: rows.length - 1 }));`;

/** Each run has a process of its own, so that its peak memory is its own. */
function measure(work: string, rows: number, command: string[]) {
  const { output, figures } = runMeasured(command);
  const { imported, cases = 0 } = JSON.parse(output);
  assert.equal(imported + cases, rows);
  return { work, rows, ...figures, 'µs a row': Math.round((figures.seconds * 1e6) / rows) };
}

const folder = mkdtempSync(join(tmpdir(), 'claimshield-bench-'));
const { program, remove } = await bundleCommand();
const figures = [];
try {
  for (const format of process.argv.length > 2 ? process.argv.slice(2) : ['csv', 'xlsx']) {
    for (const size of SIZES) {
      const file = join(folder, `${size}.${format}`);
      await writeRegister(file, size);
      figures.push(measure(`import, ${format}`, size, [program, 'import', file, '--data', `${file}.data`, '--json']));
      if (format === 'csv')
        figures.push(measure('bare parse and insert', size, ['--eval', BARE_LOAD, sqliteLibrary().path, file]));
    }
  }
} finally {
  remove();
  rmSync(folder, { recursive: true, force: true });
}
console.table(figures);
