import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MemoryRefusal } from './hindsight/status';
import { openMemory } from './memory';

const open = (env = process.env) =>
  openMemory({ dataFolder: 'unused', bank: `contract-${randomUUID()}`, mode: 'attach', env });
const item = (id, text, tags, on = '2026-08-01') => ({ id, text, tags, on });

describe.skipIf(!process.env.HINDSIGHT_URL)('what we rely on in a real Hindsight', () => {
  let memory = null;
  const idsFound = async (search) => (await memory.search(search)).map(({ id }) => id);

  beforeAll(async () => {
    memory = open();
    expect(await memory.settled()).toBe(true);
    await memory.retain([
      item('opd', 'The illness could have been managed as an outpatient.', ['denial', 'star']),
      item('room', 'The room rent exceeds the daily limit of the policy.', ['denial', 'star']),
      item('late', 'The insurer was told of the admission after the deadline.', ['denial', 'care']),
      item('bare', 'The illness could have been managed as an outpatient.', []),
    ]);
  });
  afterAll(() => memory.close());

  it('ranks by meaning where no word is shared, and scores even the unrelated', async () => {
    const found = await memory.search({ query: 'Accommodation charges above cap', tags: ['denial'] });
    expect(found).toHaveLength(3);
    expect(found[0].id).toBe('room');
  });

  it('scores by cosine, untouched by the date', async () => {
    const text = 'Platelets fell to 42,000.';
    await memory.retain([item('old', text, ['dated'], '2019-01-01'), item('new', text, ['dated'], '2026-12-01')]);
    const found = await memory.search({ query: text, tags: ['dated'] });
    expect(found.map(({ score }) => score.toFixed(3))).toEqual(['1.000', '1.000']);
  });

  it('matches all the tags, never the untagged, and leaves out what it is told to', async () => {
    expect(await idsFound({ query: 'outpatient', tags: ['denial', 'star'] })).toEqual(['opd', 'room']);
    expect(await idsFound({ query: 'outpatient', tags: ['denial'], except: ['denial', 'star'] })).toEqual(['late']);
    expect(await memory.count(['denial', 'star'])).toBe(2);
    await expect(memory.count([])).rejects.toThrow(/empty list/);
  });

  it('replaces the text and tags of an id, and forgets it twice without complaint', async () => {
    const id = 'outcome:CIR%2F2026/1 #7';
    await memory.retain([item(id, 'A long story. '.repeat(500), ['first'])]);
    await memory.retain([item(id, 'Cataract lens, ₹24,000 मोतियाबिंद', ['second'])]);
    expect(await idsFound({ query: 'story', tags: ['first'] })).toEqual([]);
    await memory.retain([item(id, 'Cataract lens, ₹24,000 मोतियाबिंद', ['third'])]);
    expect(await memory.list(['third'])).toEqual([{ id, tags: ['third'] }]);
    expect(await idsFound({ query: 'lens', tags: ['third'] })).toEqual([id]);
    await memory.forget([id, id]);
    expect(await memory.count(['third'])).toBe(0);
  });

  it.each([
    ['a whole letter', 'The room rent was above the limit. '.repeat(400), 3],
    ['dense tokens', 'कमरे का किराया 1,2,3,4 '.repeat(200), 3],
    ['a NUL', 'room\0rent', 3],
    ["a model's control words", 'room rent <|endoftext|>', 3],
    ['no word', ' ?! ', 0],
  ])('answers a query of %s', async (_, query, count) => {
    expect(await memory.search({ query, tags: ['denial'] })).toHaveLength(count);
  });

  it('tells a refused record from an outage', async () => {
    await expect(memory.retain([item('blank', ' ', ['blank'])])).rejects.toThrow(MemoryRefusal);
    expect(memory.status().state).toBe('up');
  });

  it('keeps banks apart, and empties one on reset', async () => {
    const other = open();
    await other.settled();
    await other.retain([item('opd', 'Another desk.', ['denial'])]);
    expect(await other.count(['denial'])).toBe(1);
    await other.reset();
    expect([await other.count(['denial']), await memory.count(['denial'])]).toEqual([0, 3]);
    await other.close();
  });

  it.skipIf(!process.env.HINDSIGHT_API_KEY)('names the cure for a wrong key', async () => {
    const locked = open({ ...process.env, HINDSIGHT_API_KEY: 'wrong' });
    expect(await locked.settled()).toBe(false);
    expect(locked.status()).toMatchObject({ state: 'down', cure: expect.stringContaining('HINDSIGHT_API_KEY') });
    await locked.close();
  });
});
