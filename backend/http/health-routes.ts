import type { healthApi } from '@shared/api/health';
import { countWaiting } from '../memory/outbox';
import { hasPeople } from '../people/people';
import type { Routes } from './route';

export const healthRoutes: Routes<typeof healthApi> = {
  async health({ service: { memory, ledger, model }, db }) {
    const status = memory.status();
    return {
      status: 'ok',
      memory: status.state === 'up' ? 'hindsight' : 'ledger',
      hindsight: { ...status, behind: await countWaiting(db) },
      hasModel: model !== null,
      synthetic: ledger.synthetic,
      needsSetUp: !(await hasPeople(db)),
    };
  },
};
