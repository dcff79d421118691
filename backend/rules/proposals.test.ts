import { expect, test } from 'vitest';
import { claim, openCase, paper } from '../testing/claims';
import { testService } from '../testing/test-service';

async function desk(options) {
  const supervisor = await (await testService(options)).signedIn('supervisor');
  return { supervisor, waiting: async () => (await supervisor('proposals')).proposals };
}

const LETTER = {
  kind: 'reconsideration',
  reason: 'hospitalization_not_justified',
  text: 'Platelets fell to 39,000 and continuous IV fluids were needed, as the enclosed IV fluid chart shows.',
};

test('an approved appeal proposes the paper that it leans on and the denied packet lacked', async () => {
  const { supervisor, waiting } = await desk();
  const enclosures = [paper('final_bill'), paper('iv_fluid_chart', 'dropped'), paper('id_proof', 'dropped')];
  const { id } = await supervisor('openCase', { read: claim('S-1'), enclosures });
  await supervisor('approveAppeal', { id, ...LETTER });
  expect(await waiting()).toMatchObject([
    {
      source: 'appeal',
      claimNumbers: ['S-1'],
      patch: { rule: { severity: 'warn', requires: { allOf: ['iv_fluid_chart'] } } },
    },
  ]);
  expect((await supervisor('timeline', { id })).at(-1)).toMatchObject({ speaker: 'Scrubber Coder' });
});

test('outcomes propose the paper that separates wins from losses, and again after a rejection only with three new claims', async () => {
  const { supervisor, waiting } = await desk({ seeded: true });
  async function win(claimNumber) {
    const { id } = await openCase(supervisor, claimNumber, ['platelet_report', 'iv_fluid_chart', 'ns1_report']);
    await supervisor('markSent', await supervisor('approveAppeal', { id, ...LETTER }));
    await supervisor('recordOutcome', { id, result: 'overturned' });
    return id;
  }
  const id = await win('S-1');
  const [first] = await waiting();
  expect(first).toMatchObject({ source: 'outcomes', patch: { rule: { why: 'won 6 of 6 with it, 0 of 3 without' } } });
  expect((await supervisor('backtest', first)).caught.denied).toHaveLength(2);

  await supervisor('rejectProposal', { id: first.id, why: 'Not yet' });
  await supervisor('recordOutcome', { id, result: 'overturned' });
  await supervisor('searchForRules');
  for (const claimNumber of ['S-2', 'S-3']) await win(claimNumber);
  expect(await waiting()).toEqual([]);
  await win('S-4');
  expect(await waiting()).toHaveLength(1);
});

test('the third query for one paper proposes a warning', async () => {
  const { supervisor, waiting } = await desk();
  const query = { status: 'query', denialText: 'Kindly provide the indoor case papers.' };
  for (const claimNumber of ['Q-1', 'Q-2', 'Q-2']) await openCase(supervisor, claimNumber, ['final_bill'], query);
  expect(await waiting()).toEqual([]);
  await openCase(supervisor, 'Q-3', ['final_bill'], { ...query, diagnosisGroup: 'hernia' });
  const [{ source, patch }] = await waiting();
  expect([source, patch.rule.severity, patch.rule.scope, patch.rule.requires.allOf]).toEqual([
    'queries',
    'warn',
    { payer: 'star_health' },
    ['indoor_case_papers'],
  ]);
});

test('a bulletin proposes its requirements from its own date', async () => {
  const { supervisor, waiting } = await desk();
  const requires = { documents: ['xray_report'], measures: [{ measure: 'conservative_trial_days', atLeast: 42 }] };
  const bulletin = { payer: 'star_health', diagnosisGroup: 'knee_osteoarthritis', effectiveOn: '2027-01-01', requires };
  await supervisor('addBulletin', bulletin);
  expect((await waiting())[0].patch.rule).toMatchObject({
    severity: 'block',
    effectiveFrom: '2027-01-01',
    requires: { allOf: requires.documents, measures: requires.measures },
  });
});

test('a block that clerks keep overriding is proposed as a warning', async () => {
  const { supervisor, waiting } = await desk({ seeded: true });
  const log = (outcome, claimNumber) =>
    supervisor('logCheck', {
      ...{ id: `${outcome} ${claimNumber}`, at: '2026-12-01T05:00:00Z', portal: 'https://portal.example', outcome },
      ...{ version: 2, verdict: 'block', missing: ['ns1_report'], claimNumber, patientName: null, policyNumber: null },
      packet: { ...claim(claimNumber), stage: 'claim', enclosures: [paper('final_bill'), paper('discharge_summary')] },
      waivers: outcome === 'waived' ? [{ kind: 'override', items: ['ns1_report'], reason: 'IgM was done' }] : [],
      enclosures: [],
    });
  for (const claimNumber of ['A', 'B', 'C', 'D']) await log('blocked', claimNumber);
  for (const claimNumber of ['A', 'B']) await log('waived', claimNumber);
  expect(await waiting()).toEqual([]);
  await log('waived', 'C');

  const [{ source, patch }] = await waiting();
  expect([source, patch.rule.severity]).toEqual(['overrides', 'warn']);
  expect(await supervisor('ruleRecords')).toEqual({ [patch.rule.id]: { blocks: 4, overrides: 3 } });
});

/** Three losses without an X-ray, three wins with it and then wins without, under a register's own name for its desk. */
async function importKnees(supervisor, count = 6) {
  const lines = Array.from({ length: count }, (_, at) => at + 1).map((n) => ({
    ...{ claimNumber: `K-${n}`, payer: 'care_health', reason: 'tariff', diagnosisGroup: 'knee_osteoarthritis' },
    ...{ desk: 'hyd_01', decidedOn: `2026-08-0${n}`, result: n > 3 ? 'overturned' : 'rejected' },
    documents: n > 3 && n < 7 ? ['final_bill', 'xray_report'] : ['final_bill'],
  }));
  const base64 = Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n')).toString('base64');
  await supervisor('importRegister', { name: 'history.jsonl', base64, taught: [], ticket: crypto.randomUUID() });
}

test("a backtest counts the desk's imported appeals, whatever the register calls the desk", async () => {
  const { supervisor, waiting } = await desk();
  await importKnees(supervisor);
  expect((await supervisor('backtest', (await waiting())[0])).caught.denied).toHaveLength(3);
});

test('a proposal that was softened and approved does not return on the same evidence', async () => {
  const { supervisor, waiting } = await desk();
  await importKnees(supervisor);
  const [{ id, patch }] = await waiting();
  await supervisor('editProposal', { id, revision: 1, rule: { ...patch.rule, severity: 'warn' } });
  await supervisor('approveProposal', { id, revision: 2, from: 1, asWarning: false });
  await supervisor('searchForRules');
  expect(await waiting()).toEqual([]);
});

test('a block is proposed with its evidence, and its removal once packets win without the paper', async () => {
  const { supervisor, waiting } = await desk();
  await importKnees(supervisor);
  const [{ id, why }] = await waiting();
  expect(why).toMatch(
    /won 3 of 3 with it, 0 of 3 without. Allowing for the other papers tried, it is \d+ times likelier/,
  );
  await supervisor('approveProposal', { id, revision: 1, from: 1, asWarning: false });
  await importKnees(supervisor, 9);
  expect(await waiting()).toMatchObject([{ why: expect.stringContaining('stopped earning its place') }]);
});

test('a waiting proposal lapses when later results no longer bear it out', async () => {
  const { supervisor, waiting } = await desk();
  await importKnees(supervisor);
  await importKnees(supervisor, 9);
  expect(await waiting()).toEqual([]);
});

test('a waiting proposal lapses when the import behind it is undone', async () => {
  const { supervisor, waiting } = await desk();
  await importKnees(supervisor);
  expect(await waiting()).toHaveLength(1);
  await supervisor('undoImport', (await supervisor('lastImport')).last);
  expect(await waiting()).toEqual([]);
});
