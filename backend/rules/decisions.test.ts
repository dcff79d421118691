import { readFileSync } from 'node:fs';
import { newRule } from '@shared/rules/new-rule';
import { ruleFileOf } from '@shared/rules/rule-file';
import { expect, test } from 'vitest';
import { openCase } from '../testing/claims';
import { testService } from '../testing/test-service';

const rule = newRule({ payer: 'star_health', diagnosisGroup: 'dengue' }, { allOf: ['platelet_report'] }, 'it wins');
const proposing = (details = {}, rest = {}) => ({
  patch: { action: 'put_rule', rule: { ...rule, ...details } },
  why: 'Star keeps asking',
  ...rest,
});

async function desk() {
  const { signedIn, service } = await testService();
  const [clerk, supervisor] = [await signedIn('clerk'), await signedIn('supervisor')];
  const waiting = async () => (await supervisor('proposals')).proposals;
  return { service, signedIn, clerk, supervisor, waiting };
}

test('a backtest sets the denials that a rule would have stopped beside the paid claims that it would have held up', async () => {
  const { clerk, supervisor, waiting } = await desk();
  await openCase(clerk, 'DENIED', ['final_bill']);
  await openCase(clerk, 'CUT', ['final_bill'], { status: 'partly_paid', approvedPaise: 7_000_000 });
  await openCase(clerk, 'PAID', ['final_bill'], { status: 'approved', approvedPaise: 10_000_000 });
  await openCase(clerk, 'COMPLETE', ['platelet_report']);
  await openCase(clerk, 'OTHER-ILLNESS', ['final_bill'], { diagnosisGroup: 'hernia' });
  await clerk('propose', proposing());

  const { packets, caught } = await supervisor('backtest', { id: (await waiting())[0].id });
  expect(packets).toBe(5);
  expect(caught).toEqual({
    denied: [
      { claimNumber: 'CUT', paise: 3_000_000 },
      { claimNumber: 'DENIED', paise: 10_000_000 },
    ],
    paid: [{ claimNumber: 'PAID', paise: 10_000_000 }],
    undecided: [],
  });
});

test('a rule that misses the packet that prompted it is refused, when proposed and when edited', async () => {
  const { clerk, supervisor, waiting } = await desk();
  await openCase(clerk, 'S-1', ['final_bill']);
  const elsewhere = { scope: { payer: 'care_health' } };
  await expect(clerk('propose', proposing(elsewhere, { claimNumber: 'S-1' }))).rejects.toThrow(/no difference/);
  expect(await waiting()).toEqual([]);

  await clerk('propose', proposing({}, { claimNumber: 's-1' }));
  const [before] = await waiting();
  await expect(supervisor('editProposal', { id: before.id, rule: { ...rule, ...elsewhere } })).rejects.toThrow(
    /no difference/,
  );
  expect(await waiting()).toEqual([before]);
});

test('there are no duplicates, under any name, and a rejected proposal returns only with a new claim', async () => {
  const { clerk, supervisor, waiting } = await desk();
  await clerk('propose', proposing());
  await expect(clerk('propose', proposing({ id: 'other', title: 'Other' }))).rejects.toThrow(/already waiting/);
  await supervisor('rejectProposal', { id: (await waiting())[0].id, why: 'Too strict.' });
  await expect(clerk('propose', proposing())).rejects.toThrow(/Too strict/);

  await openCase(clerk, 'S-1', ['final_bill']);
  await clerk('propose', proposing({}, { claimNumber: 'S-1' }));
  await supervisor('approveProposal', { id: (await waiting())[0].id, from: 1 });
  await expect(clerk('propose', proposing({ id: 'other' }))).rejects.toThrow(/already says that/);
});

test('of two simultaneous approvals one makes a version, and a stale one changes nothing', async () => {
  const { signedIn, clerk, supervisor, waiting } = await desk();
  const second = await signedIn('supervisor');
  await clerk('propose', proposing());
  const [{ id, revision }] = await waiting();
  await second('editProposal', { id, rule: { ...rule, title: 'Platelets' } });
  await expect(supervisor('approveProposal', { id, revision, from: 1 })).rejects.toThrow(/changed while/);
  await expect(supervisor('approveProposal', { id, from: 7 })).rejects.toMatchObject({ status: 409 });

  const both = await Promise.allSettled([supervisor, second].map((who) => who('approveProposal', { id, from: 1 })));
  expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await clerk('ruleVersions')).toHaveLength(2);
});

test('a rule can start as a warning, and a rollback is a new version', async () => {
  const { clerk, supervisor, waiting } = await desk();
  await clerk('propose', proposing());
  await supervisor('approveProposal', { id: (await waiting())[0].id, from: 1, asWarning: true });
  expect((await clerk('ruleSet')).rules.at(-1)).toEqual({ ...rule, severity: 'warn' });
  await supervisor('rollBack', { to: 1, from: 2 });
  expect(await clerk('ruleSet')).toEqual({ ...(await clerk('ruleSet', { version: 1 })), version: 3 });
  expect((await clerk('ruleSet', { version: 2 })).rules.at(-1).id).toBe(rule.id);
});

test('an approved teaching is removed by a proposal, and the other layouts of its portal stay', async () => {
  const { clerk, supervisor, waiting } = await desk();
  const origin = 'https://portal.example';
  const pointers = { payer: { selector: '#payer', label: 'Insurer', taughtAt: '2026-12-01T06:00:00.000Z' } };
  const removal = { action: 'remove_profile', origin, layout: 'a-b-c' };
  const teachings = ['a-b-c', 'x-y-z'].map((layout) => ({
    action: 'put_profile',
    profile: { origin, layout, pointers },
  }));
  for (const [at, patch] of [...teachings, removal].entries()) {
    await clerk('propose', { patch, why: 'The page changed' });
    await supervisor('approveProposal', { id: (await waiting())[0].id, from: at + 1 });
  }
  expect((await clerk('ruleSet')).profiles).toMatchObject([{ layout: 'x-y-z' }]);
  await expect(clerk('propose', { patch: removal, why: 'Again' })).rejects.toThrow('no longer in force');
});

test('an exported file comes back as proposals, and changes no rule by itself', async () => {
  const { supervisor, waiting } = await desk();
  const { rules } = await supervisor('ruleSet');
  const file = JSON.parse(ruleFileOf(9, { rules: [...rules, rule], profiles: [] }));
  expect(await supervisor('importRules', file)).toEqual({ proposed: 1, skipped: rules.length });
  expect(await supervisor('importRules', file)).toMatchObject({ proposed: 0 });
  expect(await waiting()).toMatchObject([{ source: 'file', patch: { rule } }]);
  expect((await supervisor('ruleSet')).version).toBe(1);
});

test('where a desk forbids it, nobody approves what they wrote or edited', async () => {
  const { service, signedIn, clerk, supervisor, waiting } = await desk();
  await service.ledger.db.updateTable('desks').set({ forbids_own_approval: 1 }).execute();
  await clerk('propose', proposing());
  const [{ id }] = await waiting();
  await supervisor('editProposal', { id, rule: { ...rule, title: 'Platelets' } });
  await expect(supervisor('approveProposal', { id, from: 1 })).rejects.toThrow(/another supervisor/);
  expect(await (await signedIn('supervisor'))('approveProposal', { id, from: 1 })).toEqual({ version: 2 });
});

test("two people's teachings of one portal both wait, and each adds to what is in force", async () => {
  const { clerk, supervisor, waiting } = await desk();
  const teach = (who, layout, target) =>
    who('propose', {
      patch: {
        action: 'put_profile',
        profile: {
          origin: 'https://portal.example',
          layout,
          pointers: { [target]: { selector: `#${target}`, label: target } },
        },
      },
      why: 'Taught on the page.',
    });
  await teach(clerk, 'a-b-c', 'payer');
  await teach(clerk, 'a-b-c-d', 'tpa');
  await teach(clerk, 'x-y-z', 'payer');
  await teach(supervisor, 'a-b-c', 'status');
  const proposals = await waiting();
  expect(proposals).toHaveLength(3);
  for (const [at, { id }] of proposals.entries()) await supervisor('approveProposal', { id, from: at + 1 });
  const taught = (await supervisor('ruleSet')).profiles.map(({ pointers }) => `${Object.keys(pointers).sort()}`);
  expect(taught.sort()).toEqual(['payer', 'payer,status,tpa']);
});

test.each([1, 2])('a file of rules in format %s comes in whole', async (format) => {
  const { supervisor, waiting } = await desk();
  const file = JSON.parse(readFileSync(`backend/testing/fixtures/rule-files/${format}.json`, 'utf8'));
  await supervisor('importRules', file);
  const patches = (await waiting()).map(({ patch }) => patch.rule ?? patch.profile);
  expect(new Set(patches)).toEqual(new Set([...file.rules.map(({ says: _, ...rule }) => rule), ...file.profiles]));
});
