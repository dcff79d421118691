import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importFiles } from '../../cli/commands/import';
import { historyFile } from '../../desk/registers/history-file';
import { readHistory } from '../../desk/registers/read-history';
import { saveRegister } from '../../desk/registers/save-register';
import { loadGlossary } from '../../desk/registers/taught-words';
import { connectInMemory } from '../../platform/database/connect';
import { applyMigrations, MIGRATION_NAMES } from '../../platform/database/migrate';
import { DENGUE, DRAFTS } from '../../testing/appeal-desk';
import { openCase } from '../../testing/claims';
import { upload } from '../../testing/every-call';
import { ledgerEnv, ledgerEnvOf } from '../../testing/ledger-env';
import { testService } from '../../testing/test-service';
import { SHOWN } from '../records/recall';
import { exportHistory } from './export-history';

const DECISION = { payer: DENGUE.payer, claimNumber: 'S-17', decidedOn: '2026-08-05' };
const WIN = { ...DENGUE, ...DECISION, result: 'overturned', argument: `${DRAFTS.sound} Her aunt came.` };
const linesOf = (lines) => lines.map((line) => JSON.stringify(line)).join('\n');
const bring = (person, ...lines) => person('importRegister', upload('history.jsonl', linesOf(lines)));
const argumentsAt = async (person) =>
  (await person('recall', DENGUE)).precedents[0].outcomes.flatMap(({ argument }) => argument ?? []);

async function twoDesks(options) {
  const desk = await testService(options);
  const admin = await desk.signedIn('admin');
  const addDesk = (id) => admin('addDesk', { id, name: `The ${id} desk`, hospital: 'Practice Hospital (synthetic)' });
  await addDesk('north');
  const [a, b] = [await desk.signedIn('supervisor'), await desk.signedIn('supervisor', 'north')];
  await bring(a, WIN);
  const [{ revision }] = (await a('ownArguments')).arguments;
  return {
    ...desk,
    a,
    b,
    addDesk,
    release: (text = DRAFTS.sound) => a('releaseArgument', { ...DECISION, revision, text }),
  };
}

test("another desk's critic approves an argument only once it is released, and cites no claim number", async () => {
  const { signedIn, release } = await twoDesks();
  const clerk = await signedIn('clerk', 'north');
  const { id } = await openCase(clerk, 'N-1', ['platelet_report', 'iv_fluid_chart']);
  async function review() {
    await clerk('approveAppeal', { id, kind: 'reconsideration', reason: DENGUE.reason, text: DRAFTS.sound });
    return (await clerk('caseFile', { id })).appeals[0].review;
  }
  expect((await review()).cited).toEqual([]);
  await release();
  expect((await review()).cited).toMatchObject([{ claimNumbers: [expect.stringMatching(/^Another desk #/)] }]);
});

test('a release outlasts a corrected sum, and ends with a change to the argument', async () => {
  const { a, b, release } = await twoDesks();
  await expect(release(`As in s/17: ${DRAFTS.sound}`)).rejects.toThrow('still gives the claim number');
  await release();
  await bring(a, { ...WIN, claimedAmount: 500 });
  expect(await argumentsAt(b)).toEqual([DRAFTS.sound]);
  expect(await a('ownArguments', { show: 'released' })).toMatchObject({
    count: 1,
    arguments: [{ released: DRAFTS.sound }],
  });
  await bring(a, { ...WIN, argument: 'Other words.' });
  expect(await argumentsAt(b)).toEqual([]);
  await expect(release()).rejects.toThrow('changed while you were reading');
});

test("a busier desk's results do not crowd out a desk's own arguments", async () => {
  const { a, b } = await twoDesks();
  await bring(
    b,
    ...Array.from({ length: SHOWN.exact }, (_, n) => ({ ...WIN, claimNumber: `N-${n}`, decidedOn: '2026-09-01' })),
  );
  expect(await argumentsAt(a)).toEqual([WIN.argument]);
});

test("a register's own label gives no desk its rows, even one of that id that is added later", async () => {
  const { a, b, addDesk, signedIn } = await twoDesks();
  await bring(a, { ...WIN, claimNumber: 'H-1', desk: 'south', argument: 'From the south.' });
  expect(await argumentsAt(b)).toEqual([]);
  await addDesk('south');
  expect(await argumentsAt(await signedIn('clerk', 'south'))).toEqual([]);
  expect((await argumentsAt(a)).sort()).toEqual([WIN.argument, 'From the south.'].sort());
});

test('the import command gives each line to the desk that it names, unless it acts for one', async () => {
  const env = await ledgerEnv();
  const { service, b } = await twoDesks({ env });
  vi.stubEnv('DATABASE_URL', env.DATABASE_URL);
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => vi.unstubAllEnvs().restoreAllMocks());
  const file = join(service.path, 'history.jsonl');
  writeFileSync(
    file,
    linesOf([
      { ...WIN, desk: 'main', result: 'rejected' },
      { ...WIN, claimNumber: 'N-1', desk: 'north' },
    ]),
  );
  const results = async () => (await exportHistory(service.ledger)).map(({ desk, result }) => `${desk} ${result}`);

  await importFiles([file], { data: service.path, desk: 'north' });
  expect(said.mock.calls.join()).toMatch(/another desk.*S-17/);
  expect(await results()).toEqual(['north overturned', 'main overturned']);
  await importFiles([file], { data: service.path });
  expect(await results()).toEqual(['north overturned', 'main rejected']);
  expect(await argumentsAt(b)).toEqual([WIN.argument]);
});

test.each(['jsonl', 'csv'])(
  "the operator's %s export of every desk is imported back to the same desks",
  async (format) => {
    const [from, to] = [await twoDesks(), await twoDesks()];
    await bring(from.b, { ...WIN, claimNumber: 'N-1', desk: 'ward 3' });
    await from.b('addBulletin', { payer: 'care_health', effectiveOn: '2026-10-01', text: 'About her aunt.' });
    const bytes = await historyFile(format, await exportHistory(from.service.ledger));
    const { ledger, operator, keys } = to.service;
    const settings = { glossary: await loadGlossary(to.service, 'main', []), today: '2026-12-01' };
    const { reading } = await readHistory({ name: `history.${format}`, bytes }, settings);
    await ledger.write(operator, (change) =>
      saveRegister(change, keys, { ...reading, files: [], taught: [], forEveryDesk: true }),
    );
    expect(await exportHistory(ledger, 'main')).toMatchObject([{ claimNumber: 'S-17' }]);
    expect(await exportHistory(ledger, 'north')).toMatchObject([{ claimNumber: 'N-1' }, { text: 'About her aunt.' }]);
  },
);

test.each([
  [['north'], 'north', ['LABELLED']],
  [['main', 'north'], '', []],
])('an older ledger, imported by %j, gives its labelled rows to "%s"', async (importers, owner, cited) => {
  const db = await connectInMemory();
  onTestFinished(() => db.destroy());
  await applyMigrations(
    db,
    MIGRATION_NAMES.filter((name) => name < '012'),
  );
  const tables = await db.introspection.getTables();
  function insert(table, values) {
    const needed = tables.find(({ name }) => name === table).columns.filter(({ isNullable }) => !isNullable);
    return db
      .insertInto(table)
      .values({ ...Object.fromEntries(needed.map(({ name }) => [name, '1'])), ...values })
      .execute();
  }
  for (const id of ['main', 'north']) await insert('desks', { id });
  for (const [seq, desk] of importers.entries()) await insert('audit', { seq, desk, action: 'history.import' });
  for (const [number, desk] of Object.entries({ MAINS: 'main', LABELLED: 'ward 3' }))
    await insert('outcomes', { claim_key: number, claim_number: number, desk });
  const claimNumbers = ['MAINS', 'LABELLED'];
  await insert('proposals', { desk: 'north', source: 'outcomes', claim_numbers: JSON.stringify(claimNumbers) });
  await insert('cases', { id: '1' });
  await insert('appeals', { desk: 'north', review: JSON.stringify({ cited: [{ claimNumbers }] }) });

  await applyMigrations(
    db,
    MIGRATION_NAMES.filter((name) => name < '013'),
  );
  const column = async (table, name) => (await db.selectFrom(table).select(name).execute()).map((row) => row[name]);
  expect((await column('outcomes', 'owner')).sort()).toEqual([owner, 'main'].sort());
  expect(await column('proposals', 'claim_numbers')).toEqual([JSON.stringify(cited)]);
  expect(await column('appeals', 'review')).toEqual([JSON.stringify({ cited: [{ claimNumbers: cited }] })]);
});

test("a new desk takes the rows that a command imported under its id, and none of another desk's", async () => {
  const { service, signedIn } = await testService();
  const labelled = (claimNumber) => ({ ...WIN, claimNumber, desk: 'cardiology' });
  await bring(await signedIn('clerk'), labelled('WARD-1'));
  const file = join(service.path, 'history.jsonl');
  writeFileSync(file, linesOf([{ ...labelled('WARD-1'), result: 'rejected' }, labelled('LATER-1')]));
  await importFiles([file], { data: service.path, env: await ledgerEnvOf(service.path) });
  const numbersAt = async (desk) => (await exportHistory(service.ledger, desk)).map(({ claimNumber }) => claimNumber);
  expect(await numbersAt('main')).toEqual(['LATER-1', 'WARD-1']);
  await (await signedIn('admin'))('addDesk', { id: 'cardiology', name: 'Cardiology', hospital: 'Practice' });
  expect([await numbersAt('main'), await numbersAt('cardiology')]).toEqual([['WARD-1'], ['LATER-1']]);
});
