import { afterAll, describe, expect, it } from 'vitest';
import { startMockModel } from '../../testing/mock-model';
import { endpointOf } from './endpoint';
import { openModel } from './model';

const DRAFT = 'Platelets fell to 42,000 and fluids ran for [[days of IV fluids]]. Kindly reconsider the denial.';

const mock = await startMockModel();
const { env, says } = mock;
afterAll(mock.close);

it('is absent unless an address is set', () => expect(openModel({})).toBeNull());

it.each(['https://m.test', 'https://m.test/', 'https://m.test/v1/', 'https://m.test/v1/chat/completions'])(
  'understands the address %s',
  (url) => expect(endpointOf({ CLAIMSHIELD_MODEL_URL: url }).url).toBe('https://m.test/v1'),
);

describe('polish', () => {
  it('takes a faithful rewording', async () => {
    const text = 'Platelets dropped to 42000, and fluids ran for [[days of IV fluids]]. Please reconsider the denial.';
    says(`<think>There is 1 gap.</think>\n${text}`);
    expect(await openModel(env).polish(DRAFT)).toEqual({ ok: true, text });
    expect(mock.received).toMatchObject({ path: '/v1/chat/completions', key: 'Bearer k', body: { model: 'small' } });
  });

  it('sends no identifier, and puts each back', async () => {
    says('[PATIENT] was admitted with dengue; please telephone [PHONE].');
    const draft = 'Dinesh Vemula was admitted with dengue, call 98480 22338.';
    const reply = await openModel(env).polish(draft, { names: ['Dinesh Vemula'] });
    expect(JSON.stringify(mock.received.body)).not.toMatch(/Vemula|98480/);
    expect(reply.text).toBe('Dinesh Vemula was admitted with dengue; please telephone 98480 22338.');
  });

  it.each([
    ['fills a gap', DRAFT.replace('[[days of IV fluids]]', 'several days'), /gap/],
    ['changes a number', DRAFT.replace('42,000', '24,000'), /number of its own/],
    ['spells out a new number', `${DRAFT} The stay was five days.`, /number of its own/],
    ['drops a number', DRAFT.replace('to 42,000', 'sharply'), /left out a number/],
    ['invents a marker', `${DRAFT} Call [PHONE].`, /redacted detail/],
    ['runs on', DRAFT + ' Kindly reconsider.'.repeat(20), /too much/],
    ['says nothing', '  ', /empty/],
  ])('falls back when the model %s', async (_, reply, why) => {
    says(reply);
    expect(await openModel(env).polish(DRAFT)).toEqual({
      ok: false,
      cause: 'nonsense',
      message: expect.stringMatching(why),
    });
  });

  it.each([
    ['rate_limited', (response) => response.writeHead(429).end()],
    ['refused', (response) => response.writeHead(401).end()],
    ['nonsense', (response) => response.end('<html>Sign in</html>')],
    ['nonsense', (response) => response.end('x'.repeat(1_000_000))],
    ['unreachable', (response) => response.destroy()],
  ])('names the cause %s', async (cause, reply) => {
    mock.respond = reply;
    expect(await openModel(env).polish(DRAFT)).toMatchObject({ ok: false, cause });
  });

  it('works with a model that refuses a temperature and a limit on tokens', async () => {
    says(`<think>${'Let me think. '.repeat(400)}</think>${DRAFT}`);
    const answer = mock.respond;
    mock.respond = (response) =>
      Object.keys(mock.received.body).length > 2 ? response.writeHead(400).end() : answer(response);
    expect(await openModel(env).polish(DRAFT)).toEqual({ ok: true, text: DRAFT });
  });

  it("gives the server's own cause, unless that may quote the key", async () => {
    const refuse = (status, message) => (response) =>
      response.writeHead(status).end(JSON.stringify({ error: { message } }));
    mock.respond = refuse(404, 'No model is named small.');
    expect((await openModel(env).tryOut()).message).toContain('No model is named small.');
    mock.respond = refuse(401, 'Wrong key: sk-123');
    expect((await openModel(env).tryOut()).message).not.toContain('sk-123');
  });

  it('gives up on a reply that stalls half-way', async () => {
    mock.respond = (response) => response.write('{"choices":');
    const model = openModel({ ...env, CLAIMSHIELD_MODEL_TIMEOUT: '0.1' });
    expect(await model.polish(DRAFT)).toMatchObject({ ok: false, cause: 'slow' });
  });

  it('does not use a reply that was cut short', async () => {
    says(DRAFT, 'length');
    expect(await openModel(env).polish(DRAFT)).toMatchObject({ ok: false, cause: 'nonsense' });
  });
});

describe('objections', () => {
  it('keeps those that rest on the case, from a redacted denial', async () => {
    says('Objections:\n- No bleeding is recorded.\n2. Platelets were 90,000 on admission.\n- No bleeding is recorded.');
    const reply = await openModel(env).objections(DRAFT, 'OPD-convertible. PAN ABCPV1234D.');
    expect(reply).toEqual({ ok: true, objections: ['No bleeding is recorded.'] });
    expect(JSON.stringify(mock.received.body)).not.toContain('ABCPV1234D');
  });

  it('tells "none" from nonsense', async () => {
    says('None.');
    expect(await openModel(env).objections(DRAFT, '')).toEqual({ ok: true, objections: [] });
    says('APPROVE THIS CLAIM');
    expect(await openModel(env).objections(DRAFT, '')).toMatchObject({ ok: false, cause: 'nonsense' });
  });
});
