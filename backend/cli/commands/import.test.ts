import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { scratchFolder } from '../../testing/test-service';
import { exportAll } from './export';
import { importFiles } from './import';

afterEach(() => vi.restoreAllMocks());

it('says how to settle a refusal, takes the answers, and keeps them for the next import', async () => {
  const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const noted = vi.spyOn(console, 'error').mockReturnValue();
  const folder = scratchFolder();
  const [file, to] = [join(folder, 'register.csv'), join(folder, 'history.xlsx')];
  const options = { data: join(folder, 'data'), json: true };
  writeFileSync(file, 'Claim No;Insurer;Reason;Struck;Result\nS-1;Star;PED;13/02/26;Shut\nS-2;Star;PED;14/02/26;');
  const map = [['Struck', 'decidedOn']];
  const word = Object.entries({ Shut: 'rejected', '(blank)': 'skip' });

  await expect(importFiles([file], options)).rejects.toThrow(/register.csv, line 1: .*date of decision.*--map/s);
  await expect(importFiles([file], { ...options, map })).rejects.toThrow(/line 2: .*"Shut".*line 3: .*--word/s);
  await expect(importFiles([file], { ...options, word: [['Shut', 'gone']] })).rejects.toThrow('"gone" is not the id');
  await importFiles([file], { ...options, map, word });
  await exportAll({ ...options, to });
  await importFiles([file, to], options);

  expect(printed.mock.calls.map(([line]) => JSON.parse(line))).toEqual([
    { imported: 1, unchanged: 0 },
    { exported: 1, file: to },
    { imported: 0, unchanged: 2 },
  ]);
  expect(noted).toHaveBeenCalledWith(expect.stringContaining('Rows left out: line 3'));
});

it('leaves a decision with its desk when a later register names none', async () => {
  const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const folder = scratchFolder();
  const options = { data: join(folder, 'data'), json: true };
  const line = {
    claimNumber: 'S-1',
    payer: 'star_health',
    reason: 'tariff',
    decidedOn: '2026-02-13',
    result: 'rejected',
  };
  for (const desk of ['hyd_01', undefined]) {
    writeFileSync(join(folder, 'history.jsonl'), JSON.stringify({ ...line, desk }));
    await importFiles([join(folder, 'history.jsonl')], options);
  }
  expect(JSON.parse(printed.mock.lastCall[0])).toEqual({ imported: 0, unchanged: 1 });
});
