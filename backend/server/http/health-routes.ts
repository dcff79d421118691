import type { healthApi } from '@shared/api/health';
import { hasEncoder } from '../../memory/encoder/encoder-folder';
import type { WithModel } from '../../memory/model/model';
import { countWaiting } from '../../memory/outbox/outbox';
import type { Stores } from '../../memory/stores';
import type { Routes } from '../../platform/calls/route';
import { isPostgres } from '../../platform/database/connect';
import { freeBytes, LEAST_FREE_BYTES, StorageFault } from '../../platform/database/storage-fault';
import { hasPeople } from '../../platform/people/people';

export const healthRoutes: Routes<typeof healthApi, Stores & WithModel> = {
  // Answers while the ledger is away too, since restarting the service would not cure that.
  async health({ service: { memory, ledger, model }, db }) {
    const status = memory.status();
    const [behind, isSetUp] = await Promise.all([countWaiting(db), hasPeople(db)]).catch(() => []);
    return {
      status: 'ok',
      ledger: behind === undefined ? 'away' : 'up',
      memory: status.state === 'up' ? 'hindsight' : 'ledger',
      hindsight: { ...status, behind: behind ?? 0 },
      hasModel: model !== null,
      hasEncoder: hasEncoder(process.env),
      synthetic: ledger.synthetic,
      needsSetUp: isSetUp === false,
    };
  },

  // Hindsight is not asked: the desk works without it.
  async ready({ service, db }) {
    await db.selectFrom('ledger_head').select('id').executeTakeFirstOrThrow();
    if (!isPostgres(db) && (await freeBytes(service.path)) < LEAST_FREE_BYTES) {
      throw new StorageFault("The ledger's disk is full, or nearly.", 'Free some space on it.', 507);
    }
    return { ready: true };
  },
};
