import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { testService } from '../../testing/test-service';
import { eraseTriageClaim } from '../../triage/erase-claim';
import { ledgerTag } from './documents';
import { catchUp } from './outbox';

test.skipIf(!process.env.HINDSIGHT_URL)(
  'a claim and its verdict reach Hindsight under hashed tags, and leave it when erased',
  async () => {
    const env = { ...process.env, DATABASE_URL: '', CLAIMSHIELD_BANK: `triage-${randomUUID()}` };
    const { service, signedIn } = await testService({ memory: 'attach', env });
    const investigator = await signedIn('investigator');
    const held = async () => (await catchUp(service)) && service.memory.list([ledgerTag(service.ledger)]);
    expect(await held()).toEqual([]);

    const claim = { claimNumber: 'M/9', intimatedOn: '2026-11-02', claimant: { phone: '9848022338' } };
    expect(await investigator('scoreClaim', claim)).toMatchObject({ memory: 'hindsight' });
    await investigator('recordVerdict', { claimNumber: 'M/9', decision: 'fraud' });
    const tags = (await held()).flatMap(({ tags }) => tags);
    expect(tags).toEqual(expect.arrayContaining(['part:claim', 'part:verdict', 'decision:fraud']));
    expect(tags.filter((tag) => tag.startsWith('phone:'))).toHaveLength(2);
    expect(tags.join()).not.toContain('9848022338');

    await service.ledger.write(service.operator, (change) => eraseTriageClaim(change, 'M/9'));
    expect(await held()).toEqual([]);
  },
  60_000,
);
