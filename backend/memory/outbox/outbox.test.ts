import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { noteErasure } from '../../privacy/erasures';
import { startFinishing } from '../../server/erasure/finish';
import { deskWith, outcome } from '../../testing/desk-with-history';
import { MemoryRefusal, MemoryUnavailable } from '../hindsight/status';
import { recordOutcomes, removeOutcomes } from '../history/record-outcomes';
import { deliverBatch } from './deliver';
import { ledgerTag } from './documents';
import { catchUp, countWaiting, startOutbox } from './outbox';
import { countDecisions, findDifferences } from './reconcile';
import { rebuildBank } from './reindex';

const many = (count) => Array.from({ length: count }, (_, at) => outcome(`S${at}`, { argument: `Argument ${at}.` }));
const record = ({ ledger, operator }, ...outcomes) =>
  ledger.write(operator, (change) => recordOutcomes(change, outcomes));

/** The real memory, with something in the way of its `retain`. */
function intercepted(desk, before) {
  const retain = async (items) => {
    await before(items);
    await desk.memory.retain(items);
  };
  return { ...desk, memory: { ...desk.memory, retain } };
}

it('keeps everything queued while there is no Hindsight', async () => {
  const desk = await deskWith(many(3), {});
  expect(await catchUp(desk)).toBe(false);
  expect(await countWaiting(desk.ledger.db)).toBe(3);
});

describe.skipIf(!process.env.HINDSIGHT_URL)('the outbox, on a real Hindsight', () => {
  it('tags an outcome, and follows a correction and a removal', async () => {
    const desk = await deskWith([outcome('S1', { denialText: 'OPD-convertible.' })]);
    await catchUp(desk);
    const tags = ['insurer:star_health', 'reason:hospitalization_not_justified', 'diagnosis:dengue', 'desk:main'];
    const count = (...more) => desk.memory.count([ledgerTag(desk.ledger), ...more]);
    expect(await count(...tags, 'claim-type:reimbursement', 'result:overturned')).toBe(3);

    await record(desk, outcome('S1', { result: 'rejected' }));
    await deliverBatch(desk);
    expect([await count(), await count('result:rejected')]).toEqual([2, 2]);

    const key = await desk.ledger.db.selectFrom('outcomes').select(['payer', 'claim_key', 'decided_on']).execute();
    await desk.ledger.write(desk.operator, (change) => removeOutcomes(change, [key[0]]));
    await deliverBatch(desk);
    expect(await count()).toBe(0);
  });

  it('follows an erasure by a command that could not reach Hindsight', async () => {
    const desk = await deskWith(many(2));
    await catchUp(desk);
    const count = vi.fn(desk.memory.count);
    onTestFinished(startOutbox(desk.ledger, { ...desk.memory, count }));
    onTestFinished(startFinishing(desk, pino({ level: 'silent' })));
    await expect.poll(() => count.mock.settledResults[0]?.value, { timeout: 20_000 }).toBe(2);

    // Such a command leaves nothing in the outbox.
    await desk.ledger.write(desk.operator, async (change) => {
      await change.db.deleteFrom('outcomes').where('claim_number', '=', 'S0').execute();
      await noteErasure(change, desk.keys, ['S0']);
    });
    await expect.poll(() => countDecisions(desk), { timeout: 20_000 }).toEqual({ ledger: 1, hindsight: 1 });
  });

  it('rides out an outage', async () => {
    const desk = await deskWith(many(20));
    const outage = vi.fn().mockRejectedValueOnce(new MemoryUnavailable('away'));
    onTestFinished(startOutbox(desk.ledger, intercepted(desk, outage).memory));
    await expect.poll(() => countWaiting(desk.ledger.db), { timeout: 50_000 }).toBe(0);
    expect(await countDecisions(desk)).toEqual({ ledger: 20, hindsight: 20 });
  });

  it('is not held up by one refused record, which stays queued', async () => {
    const desk = await deskWith(many(8));
    const refusing = intercepted(desk, (items) => {
      if (items.some(({ text }) => text === 'Argument 5.')) throw new MemoryRefusal('no');
    });
    expect(await catchUp(refusing)).toBe(true);
    expect(await countDecisions(desk)).toEqual({ ledger: 8, hindsight: 7 });
    expect(await countWaiting(desk.ledger.db)).toBe(1);
  });

  it('sends each record once when two deliver together', async () => {
    const desk = await deskWith(many(40));
    const sent = [];
    const watched = intercepted(desk, (items) => sent.push(...items));
    await Promise.all([catchUp(watched), catchUp(watched)]);
    expect(sent).toHaveLength(40);
  });

  it('sends again a record that changed on the way', async () => {
    const desk = await deskWith([outcome('S1')]);
    await deliverBatch(
      intercepted(desk, async () => {
        await record(desk, outcome('S1', { result: 'partial' }));
        expect(await deliverBatch(desk)).toBe(false);
      }),
    );
    await deliverBatch(desk);
    expect(await countDecisions(desk, 'partial')).toEqual({ ledger: 1, hindsight: 1 });
  });

  it('repairs a bank that lost, kept or changed documents behind its back', async () => {
    const desk = await deskWith(many(3));
    await catchUp(desk);
    const [lost, changed] = await desk.memory.list([ledgerTag(desk.ledger)]);
    const foreign = { text: 'From a later backup.', tags: [ledgerTag(desk.ledger)], on: '2026-01-01' };
    await desk.memory.forget([lost.id]);
    await desk.memory.retain([changed.id, `${changed.id}9`].map((id) => ({ ...foreign, id })));
    expect(await findDifferences(desk)).toHaveLength(3);
    await catchUp(desk);
    expect(await findDifferences(desk)).toEqual([]);
  });

  it("rebuilds with identical counts, and leaves another ledger's documents alone", async () => {
    const desk = await deskWith([...many(2), outcome('S0', { decidedOn: '2026-09-01', result: 'rejected' })]);
    const neighbour = await deskWith(many(2));
    await catchUp(neighbour);
    expect(await rebuildBank(desk)).toMatchObject({ ledger: 3, hindsight: 3, identical: true });
    expect(await findDifferences(neighbour)).toEqual([]);
  });
});
