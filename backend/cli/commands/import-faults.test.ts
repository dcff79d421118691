import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { afterEach, expect, it, vi } from 'vitest';
import { loadCases } from '../../desk/cases/find-case';
import { exportHistory } from '../../memory/history/export-history';
import { withDataFolder } from '../../server/service/open-data-folder';
import { scratchFolder } from '../../testing/test-service';
import { exportAll } from './export';
import { importFiles } from './import';
import { undoLastImport } from './undo-import';

const FAULTS = 'eval/cases/register-faults';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function newDesk() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-12-31T10:00:00+05:30') });
  const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const noted = vi.spyOn(console, 'error').mockReturnValue();
  const folder = scratchFolder();
  const options = { data: join(folder, 'data'), json: true };
  const bring = async (path, more) => {
    await importFiles([path], { ...options, ...more });
    return JSON.parse(printed.mock.lastCall[0]);
  };
  return {
    options,
    folder,
    notes: () => noted.mock.calls.join('\n'),
    import: (name, more) => bring(join(FAULTS, name), more),
    write(content, more) {
      writeFileSync(join(folder, 'register.xls'), content);
      return bring(join(folder, 'register.xls'), more);
    },
    undo: () => undoLastImport(options),
    history: () => withDataFolder(options, ({ ledger }) => exportHistory(ledger)),
    cases: () =>
      withDataFolder(options, async ({ ledger, operator }) => {
        const ids = await ledger.db.selectFrom('cases').select('id').execute();
        const cases = await loadCases(
          ledger.db,
          operator.desk,
          ids.map(({ id }) => id),
        );
        return Object.fromEntries(
          cases.map(({ claim, life }) => [
            claim.claimNumber,
            {
              ...claim,
              next: life.next,
              recoveredPaise: life.recoveredPaise,
              balancePaise: life.balancePaise,
              dockets: life.timeline.flatMap(({ docket }) => docket ?? []),
            },
          ]),
        );
      }),
  };
}

function tally(cases) {
  const counts = {};
  for (const { next } of Object.values(cases)) counts[next] = (counts[next] ?? 0) + 1;
  return counts;
}

it('finds two wins among forty claims, leaves eighteen open, and can undo it all', async () => {
  const desk = newDesk();
  expect(await desk.import('tpa-register.xlsx')).toEqual({ imported: 2, unchanged: 0, cases: 38 });
  expect(await desk.history()).toMatchObject([
    { result: 'overturned', recoveredAmount: 60_000, argument: null },
    { result: 'overturned', recoveredAmount: 80_000 },
  ]);
  expect(tally(await desk.cases())).toEqual({ none: 22, appeal: 8, wait: 6, reply: 4 });
  expect(desk.notes()).toContain('"Settled" (20 rows) = settled');
  expect(desk.notes()).toContain('Columns left out: S.No.');
  expect(await desk.import('tpa-register.xlsx')).toEqual({ imported: 0, unchanged: 40, cases: 0 });

  await desk.undo();
  expect([await desk.history(), await desk.cases()]).toEqual([[], {}]);
  await expect(desk.undo()).rejects.toThrow('no import to undo');
});

it('makes cases, with their payments, of a register that has no denial in it', async () => {
  const desk = newDesk();
  expect(await desk.import('all-claims-register.csv')).toMatchObject({ imported: 0 });
  expect(await desk.cases()).toMatchObject({
    77120100: {
      next: 'none',
      approvedPaise: 9_000_000,
      receivedPaise: 8_100_000,
      taxWithheldPaise: 900_000,
      utr: 'N26300',
    },
    77120101: { next: 'wait', tpa: 'md_india', balancePaise: 9_900_000 },
    77120102: { next: 'wait', dockets: ['81232'], balancePaise: 10_800_000 },
  });
});

it("reads a cashless desk's book", async () => {
  const desk = newDesk();
  expect(await desk.import('book.csv')).toEqual({ imported: 0, unchanged: 0, cases: 40 });
  expect(await desk.cases()).toMatchObject({
    R700003: { next: 'wait', balancePaise: 4_258_600 },
    R700005: { next: 'reply' },
    R700006: { next: 'appeal', approvedPaise: 5_477_200 },
    R700007: { next: 'dispatch', payer: 'pmjay' },
    R700008: { next: 'appeal', status: 'denied' },
    R700009: { next: 'wait', stage: 'preauth', balancePaise: null },
  });
});

it('never turns an open case into a win', async () => {
  const desk = newDesk();
  await desk.write(
    'Claim No,Insurer,Bill Amt,Approved,Status,Status date,Reason\nSYN/SH/26/9101,Star,300000,272000,Short paid,10/12/2026,Room rent\nSYN/SH/26/9102,Star,100000,0,Rejected,13/12/2026,PED',
  );
  await desk.import('register-closes-open-case.csv');
  expect(await desk.history()).toEqual([]);
  expect(tally(await desk.cases())).toEqual({ appeal: 3 });
});

it.each([
  ['stray-quote.csv', /line 2 has a quotation mark/],
  ['eighteen-digits.xlsx', /row 2: a spreadsheet has rounded.*row 3: a spreadsheet has rounded/s],
  ['percent-as-rupees.xlsx', /row 3: .*"60%" is not one clear sum/],
  ['register-typo.xlsx', /row 3: .*2027.* has not come yet/],
  ['register-paid-by-patient.csv', /(?:" \(1 row\) is not plain.*){5}/],
])('refuses %s', (name, cause) => expect(newDesk().import(name)).rejects.toThrow(cause));

it.each([
  ['libreoffice-1904.xlsx', [{ decidedOn: '2026-03-14' }, { decidedOn: '2026-04-21' }]],
  ['zero-padded.xlsx', [{ claimNumber: '000551204' }, { claimNumber: '000551377' }]],
  ['hidden-prefix.csv', [{ claimNumber: '000551204' }]],
  ['flag-as-amount.csv', Array(3).fill({ claimedAmount: null, documents: [], argument: null })],
  ['portal-export.xls', [145_000, 24_100, 46_250, 0].map((recoveredAmount) => ({ recoveredAmount }))],
  ['register-two-rounds.xlsx', [60_000, 70_000, 60_000, 100_000].map((recoveredAmount) => ({ recoveredAmount }))],
])('reads %s', async (name, history) => {
  const desk = newDesk();
  await desk.import(name);
  expect(await desk.import(name)).toMatchObject({ imported: 0 });
  expect(await desk.history()).toMatchObject(history);
});

const APPEALS = 'Claim No,Insurer,Reason,Decided on,Appeal result,Claimed,Recovered';

it('adds a round to one that an earlier file brought, unless its sum is already the total', async () => {
  const desk = newDesk();
  await desk.write(`${APPEALS}\nS-1,Star,PED,13/02/26,Part paid,9000,5000\nS-2,Star,PED,13/02/26,Part paid,9000,5000`);
  await desk.write(`${APPEALS}\nS-1,Star,PED,13/03/26,Won,4000,4000\nS-2,Star,PED,13/03/26,Won,9000,9000`);
  expect((await desk.history()).slice(2)).toMatchObject(Array(2).fill({ claimedAmount: 9000, recoveredAmount: 9000 }));
});

it('undoes a correction, a second insurer and a taught word, one import at a time', async () => {
  const desk = newDesk();
  await desk.write(`${APPEALS}\nS-1,Star,PED,13/02/26,Won,9000,9000\nS-2,Star,PED,13/02/26,Lost,9000,0`);
  const before = await desk.history();
  const second = `${APPEALS}\nS-1,Star,PED,13/02/26,Shut,9000,0\nS-2,Care,PED,13/02/26,Lost,9000,0`;
  expect(await desk.write(second, { word: [['Shut', 'rejected']] })).toMatchObject({
    note: expect.stringContaining('counted twice: S-2'),
  });
  await desk.undo();
  expect(await desk.history()).toEqual(before);
  await expect(desk.write(second)).rejects.toThrow('"Shut"');
  await desk.undo();
  expect(await desk.history()).toEqual([]);
});

it('names a hidden sheet and a formula with no value, and uses neither', async () => {
  const sheet = (number) =>
    utils.aoa_to_sheet([APPEALS.split(','), [number, 'Star', 'PED', '13/02/26', 'Won', 9000, { t: 'n', f: 'F2' }]]);
  const book = utils.book_new(sheet('S-1'), 'Now');
  utils.book_append_sheet(book, sheet('S-2'), 'Old');
  book.Workbook = { Sheets: [{}, { Hidden: 1 }] };
  const desk = newDesk();
  await desk.write(write(book, { type: 'buffer' }));
  expect(await desk.history()).toMatchObject([{ claimNumber: 'S-1', recoveredAmount: null }]);
  expect(desk.notes()).toMatch(/read as empty: G2.*"Old" is hidden/s);
});

it('takes no added column of text for the argument, and names it', async () => {
  const desk = newDesk();
  await desk.write(`${APPEALS},Notes\nS-1,Star,PED,13/02/26,Won,9000,9000,File in rack 2`);
  expect(await desk.history()).toMatchObject([{ argument: null }]);
  expect(desk.notes()).toContain('Columns left out: Notes.');
});

it('adds up the payments of a claim that has a row for each', async () => {
  const desk = newDesk();
  const row = (received, utr, day) => `S-1,Star,9000,9000,${received},${utr},${day},Paid`;
  await desk.write(
    [
      'Claim No,Insurer,Bill,Approved,Received,UTR,Paid on,Status',
      row(2000, 'N1', '13/02/26'),
      row(7000, 'N2', '14/03/26'),
    ].join('\n'),
  );
  expect(await desk.cases()).toMatchObject({ 'S-1': { receivedPaise: 900_000, next: 'none' } });
});

it('never exports over a file', async () => {
  const desk = newDesk();
  await desk.import('hidden-prefix.csv');
  const to = join(desk.folder, 'own.csv');
  writeFileSync(to, 'kept');
  await expect(exportAll({ ...desk.options, to })).rejects.toThrow('already exists');
  expect(readFileSync(to, 'utf8')).toBe('kept');
});
