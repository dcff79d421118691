import { bulletinOf } from '@shared/rules/bulletin-rule';
import { checkPacket } from '@shared/rules/check-packet';
import { readCircular } from '@shared/rules/circular/read-circular';
import { newRule } from '@shared/rules/new-rule';
import { packetSchema } from '@shared/rules/packet-schema';
import { Rulebook } from '@shared/rules/rulebook';
import { expect, test } from 'vitest';
import { testService } from '../../testing/test-service';

const KNEE = { payer: 'star_health', diagnosisGroup: 'knee_osteoarthritis' };
const XRAY = 'Star Health. From 1 October 2026, knee replacement claims must enclose the X-ray report.';
const trial = (weeks, from) =>
  `Star Health. From ${from}, knee replacement claims must show ${weeks} weeks of physiotherapy.`;

async function desk() {
  const call = await (await testService()).signedIn('supervisor');
  const waiting = async () => (await call('proposals')).proposals;
  return {
    call,
    waiting,
    add(text) {
      const [part] = readCircular(text);
      return call('addBulletin', bulletinOf(part, part.effectiveFrom, text));
    },
    async approveAll() {
      for (const { id } of await waiting())
        await call('approveProposal', { id, from: (await call('ruleSet')).version });
    },
    async blocks(on, { days = 0, ...rest } = {}) {
      const facts = [{ topic: 'conservative_trial_days', value: days, quote: '', page: 1 }];
      const packet = packetSchema.parse({
        ...KNEE,
        ...rest,
        enclosures: [{ kinds: ['discharge_summary', 'final_bill'], facts }],
      });
      return checkPacket(new Rulebook(1, (await call('ruleSet')).rules), packet, on).verdict === 'block';
    },
  };
}

test('a stricter and then a laxer bulletin wait together, and each holds in its own period', async () => {
  const { add, waiting, approveAll, blocks } = await desk();
  for (const text of [trial(12, '1 February 2027'), trial(6, '1 October 2026'), trial(4, '1 June 2027')])
    await add(text);
  expect(await waiting()).toHaveLength(3);
  await approveAll();
  const days = ['2026-09-30', '2026-10-01', '2027-02-01', '2027-06-01'];
  const over = (weeks) => Promise.all(days.map((on) => blocks(on, { days: weeks * 7 })));
  expect(await over(4)).toEqual([false, true, true, false]);
  expect(await over(6)).toEqual([false, false, true, false]);
});

test('a requirement that is dropped for some claims and some weeks holds for the rest', async () => {
  const { add, approveAll, blocks } = await desk();
  await add(XRAY);
  await add(
    'Star Health. From 1 to 15 December 2026, the X-ray report is not required for cashless knee replacement claims.',
  );
  await approveAll();
  const days = ['2026-11-30', '2026-12-01', '2026-12-16'];
  expect(await Promise.all(days.map((on) => blocks(on, { claimType: 'cashless' })))).toEqual([true, false, true]);
  expect(await blocks('2026-12-01', { claimType: 'reimbursement' })).toBe(true);
});

test('the critic too stops asking for what a later bulletin dropped', async () => {
  const { call, add } = await desk();
  await add(XRAY);
  await add('Star Health. From 1 November 2026, knee replacement claims no longer require the X-ray report.');
  const asked = async (on) =>
    (await call('recall', { ...KNEE, reason: 'tariff', on })).bulletins.flatMap(({ requires }) => requires.documents);
  expect([await asked('2026-10-31'), await asked('2026-11-01')]).toEqual([['xray_report'], []]);
});

test("a withdrawn bulletin's proposal lapses, and the lifting of its rule is offered", async () => {
  const { call, add, waiting, approveAll, blocks } = await desk();
  const bulletin = await add(XRAY);
  const [{ id }] = await waiting();
  await call('withdrawBulletin', bulletin);
  await expect(call('approveProposal', { id, from: 1 })).rejects.toThrow(/lapsed.*withdrawn/);

  await add(XRAY);
  await approveAll();
  await call('withdrawBulletin', bulletin);
  expect(await waiting()).toMatchObject([{ patch: { action: 'remove_rule' } }]);
  await approveAll();
  expect(await blocks('2026-12-01')).toBe(false);
});

test('a rule as version 0.1.0 made it from a bulletin is lifted with that bulletin', async () => {
  const { call, add, waiting, approveAll } = await desk();
  const rule = { ...newRule(KNEE, { allOf: ['xray_report'] }, ''), effectiveFrom: '2026-10-01' };
  await call('propose', { patch: { action: 'put_rule', rule }, why: 'The bulletin' });
  await approveAll();
  await call('withdrawBulletin', await add(XRAY));
  expect(await waiting()).toMatchObject([{ patch: { ruleId: 'star-health-knee-osteoarthritis-xray-report' } }]);
});

test('a bulletin that is added again after a rollback is proposed again', async () => {
  const { call, add, waiting, approveAll } = await desk();
  await add(XRAY);
  await approveAll();
  await call('rollBack', { to: 1, from: 2 });
  await add(XRAY);
  expect(await waiting()).toHaveLength(1);
});

test.each(['csv', 'jsonl'])("a TPA's bulletin keeps its conditions through an export as %s", async (format) => {
  const [one, other] = [await desk(), await desk()];
  await one.add(
    'Medi Assist TPA. From 1 October 2026, cashless dengue and malaria claims must enclose the platelet report.',
  );
  const { base64 } = await one.call('exportRegister', { format });
  await other.call('importRegister', { name: `history.${format}`, base64, taught: [], ticket: crypto.randomUUID() });
  const scope = { tpa: 'medi_assist', claimType: 'cashless', diagnosisGroup: ['dengue', 'malaria'] };
  expect(await other.call('bulletins')).toMatchObject([{ payer: null, terms: { scope } }]);
});
