import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { catchUp } from '../../memory/outbox/outbox';
import { appealDesk, DENGUE, DRAFTS } from '../../testing/appeal-desk';
import { startMockModel } from '../../testing/mock-model';

const mock = await startMockModel();
afterAll(mock.close);

async function deskWithModel(options = { env: mock.env }) {
  const desk = await appealDesk(options);
  return { ...desk, ask: (name, text) => desk.clerk(name, { id: desk.id, reason: DENGUE.reason, text }) };
}
const fallback = (words) => ({ ok: false, message: expect.stringMatching(words) });

test('without a model, health says so and each offer falls back', async () => {
  const { ask, anyone, clerk } = await deskWithModel({});
  expect((await anyone('health')).hasModel).toBe(false);
  for (const reply of [ask('polishDraft', DRAFTS.sound), ask('objections', DRAFTS.sound), clerk('playbook', DENGUE)])
    expect(await reply).toEqual(fallback(/CLAIMSHIELD_MODEL_URL/));
});

test("the model is never given the patient's name or policy number", async () => {
  const { ask } = await deskWithModel();
  const text = '[PATIENT], under [POLICY], needed IV fluids as platelets fell to 39,000.';
  for (const [name, reply, answer] of [
    ['polishDraft', text, { text }],
    ['objections', '- No bleeding is shown.', { objections: ['No bleeding is shown.'] }],
  ]) {
    mock.says(reply);
    expect(await ask(name, `Asha Demo, under P/1111/22: ${DRAFTS.sound}`)).toEqual({ ok: true, ...answer });
    expect(JSON.stringify(mock.received.body)).not.toMatch(/Asha|1111/);
  }
});

test('a rewording can neither lift a veto nor change a verdict', async () => {
  const { ask } = await deskWithModel();
  mock.says(DRAFTS.sound);
  expect(await ask('polishDraft', DRAFTS.forging)).toEqual(fallback(/cannot lift a veto/));
  mock.says(DRAFTS.forging);
  expect(await ask('polishDraft', DRAFTS.sound)).toEqual(fallback(/changed the argument/));
});

test.skipIf(!process.env.HINDSIGHT_URL)(
  'a Hindsight that cannot reflect says why, and stays up',
  async () => {
    const { HINDSIGHT_URL, HINDSIGHT_API_KEY } = process.env;
    const env = { ...mock.env, HINDSIGHT_URL, HINDSIGHT_API_KEY, CLAIMSHIELD_BANK: `test-${randomUUID()}` };
    const { clerk, service } = await deskWithModel({ env, memory: 'attach' });
    await catchUp(service);
    expect(await clerk('playbook', { payer: 'care_health' })).toEqual(fallback(/No winning argument/));
    expect(await clerk('playbook', DENGUE)).toEqual(fallback(/language model/));
    expect(service.memory.status().state).toBe('up');
  },
  60_000,
);
