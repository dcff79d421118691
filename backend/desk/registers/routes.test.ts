import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { exportHistory } from '../../memory/history/export-history';
import { testService } from '../../testing/test-service';

const HEADER = 'Claim No,Insurer,Reason,Decided on,Result';
const upload = (content, more = {}) => ({
  name: 'register.csv',
  base64: Buffer.from(content).toString('base64'),
  ticket: randomUUID(),
  ...more,
});
const sample = (name) => upload(readFileSync(`eval/cases/registers/samples/${name}`), { name });

async function desk(role = 'clerk') {
  const { service, signedIn } = await testService();
  return { call: await signedIn(role), history: () => exportHistory(service.ledger), service };
}

it('counts a claim once, and erases nothing, whichever register brings it', async () => {
  const { call, history } = await desk();
  expect(await call('importRegister', sample('register-1.csv'))).toEqual({ imported: 12, unchanged: 0 });
  const before = await history();
  for (const name of ['register-1.csv', 'register-3.xlsx']) {
    expect(await call('importRegister', sample(name))).toEqual({ imported: 0, unchanged: 12 });
  }
  expect(await history()).toEqual(before);
});

it('imports nothing until every word is known, and then remembers the words without keeping them', async () => {
  const { call, history, service } = await desk();
  const file = upload(`${HEADER}\nS-1,Star,PED,13/02/26,Won\nS-2,Star,PED,13/02/26,Shut\nS-3,Star,PED,,Parked`);
  await expect(call('importRegister', file)).rejects.toThrow(/line 3: the result "Shut".*line 4/s);
  expect(await history()).toEqual([]);

  const taught = [
    { kind: 'result', word: 'shut', meaning: 'rejected' },
    { kind: 'result', word: 'Parked', meaning: 'skip' },
  ];
  expect(await call('importRegister', { ...file, taught })).toEqual({ imported: 2, unchanged: 0 });
  expect(await call('previewRegister', file)).toMatchObject({ outcomes: 2, faultCount: 0, skipped: [{ line: 4 }] });
  const kept = await service.ledger.db.selectFrom('register_words').selectAll().execute();
  expect(JSON.stringify(kept)).not.toMatch(/shut/i);
});

const outcome = { type: 'outcome', payer: 'star_health', reason: 'tariff', decidedOn: '2026-02-03', result: 'partial' };
const AWKWARD = [
  {
    ...outcome,
    claimNumber: '00123456789012345678',
    argument: '=HYPERLINK("x")',
    recoveredAmount: 10.5,
    appealedOn: '2026-01-20',
  },
  { ...outcome, claimNumber: '+91/7', argument: 'Two\nlines; "quoted", <b>&amp; ₹ भर्ती', documents: ['final_bill'] },
  {
    ...{ type: 'bulletin', payer: 'hdfc_ergo', effectiveOn: '2026-10-20', text: '@all: six weeks' },
    requires: { documents: ['xray_report'], measures: [{ measure: 'conservative_trial_days', atLeast: 42 }] },
  },
];
const jsonLines = upload(AWKWARD.map((line) => JSON.stringify(line)).join('\n'), { name: 'history.jsonl' });

it.each(['csv', 'xlsx', 'jsonl'])('reads its own %s export back the same', async (format) => {
  const [first, second] = [await desk('supervisor'), await desk('supervisor')];
  await first.call('importRegister', jsonLines);
  const { base64 } = await first.call('exportRegister', { format });
  await second.call('importRegister', upload('', { name: `history.${format}`, base64 }));
  expect(await second.history()).toEqual(await first.history());
  expect(await second.history()).toHaveLength(3);
  if (format === 'csv') expect(Buffer.from(base64, 'base64').toString()).not.toMatch(/,"?[=+@]/);
});

it('lets only a supervisor bring bulletins', async () => {
  await expect((await desk()).call('importRegister', jsonLines)).rejects.toMatchObject({ status: 403 });
});

it('reports progress while an import runs, and none after', async () => {
  const { call } = await desk();
  const file = upload([HEADER, ...Array.from({ length: 2000 }, (_, n) => `S-${n},Star,PED,13/02/26,Won`)].join('\n'));
  const steps = new Set();
  let running = true;
  const importing = call('importRegister', file).finally(() => {
    running = false;
  });
  while (running) {
    steps.add((await call('importProgress', { ticket: file.ticket })).progress?.step);
    await new Promise(setImmediate);
  }
  expect(await importing).toMatchObject({ imported: 2000 });
  expect([...steps]).toEqual(expect.arrayContaining(['reading', 'saving']));
  expect(await call('importProgress', { ticket: file.ticket })).toEqual({ progress: null });
});
it("lets a clerk undo their own latest import, and nobody else's", async () => {
  const { service, signedIn } = await testService();
  const [clerk, supervisor] = [await signedIn('clerk'), await signedIn('supervisor')];
  const last = async () => (await clerk('lastImport', {})).last;
  await clerk('importRegister', sample('register-1.csv'));
  const first = await last();
  await supervisor('importRegister', upload(`${HEADER}\nS-1,Star,PED,13/02/26,Won`));
  await expect(clerk('undoImport', first)).rejects.toMatchObject({ status: 409 });
  await expect(clerk('undoImport', await last())).rejects.toMatchObject({ status: 403 });
  await supervisor('undoImport', await last());
  expect(await clerk('undoImport', first)).toMatchObject({ imported: 12, kept: 0 });
  expect([await last(), await exportHistory(service.ledger)]).toEqual([null, []]);
});

it('keeps a case whose bill a clerk has corrected, when its import is undone', async () => {
  const { call } = await desk();
  const rows = ['K-1', 'K-2'].map((number) => `${number},Star,50000,13/11/26,Rejected`);
  await call('importRegister', upload(['Claim No,Insurer,Claimed,Date,Status', ...rows].join('\n')));
  const [worked, untouched] = (await call('worklist', { show: 'all' })).items.map(({ caseId }) => ({ id: caseId }));
  await call('correctBill', { ...worked, revision: 0, terms: { depositPaise: 500_000 } });
  await call('undoImport', (await call('lastImport', {})).last);
  expect((await call('caseFile', worked)).bill.terms).toMatchObject({ depositPaise: 500_000 });
  await expect(call('caseFile', untouched)).rejects.toMatchObject({ status: 404 });
});

it("names a row whose claim is another patient's, in the file or at the desk, before anything is imported", async () => {
  const { call } = await desk();
  const file = (...rows) =>
    upload(['Claim No,Patient,Bill,Insurer,Status', ...rows.map((row) => `${row},Star,Pending`)].join('\n'));
  await call('importRegister', file('S-1001,Asha Demo,900'));
  const later = file('S-1001,Omar Khalid,800', 'S-1002,Lata Iyer,700', 'S-1002,Ravi Menon,600', 'S-1002,Lata,500');
  expect((await call('previewRegister', later)).faults).toMatchObject([
    { line: 2, cause: expect.stringMatching(/S-1001 under another patient's name.*Correct the row/) },
    { line: 4, cause: expect.stringMatching(/S-1002 is another patient's at line 3. Correct the number/) },
  ]);
  await expect(call('importRegister', later)).rejects.toThrow(/line 2: .*line 4: /s);
});
