import type { historyApi } from '@shared/api/history';
import type { Routes } from '../http/route';
import { similarWins } from '../memory/outcomes';
import { addBulletin, listBulletins, withdrawBulletin } from './bulletins';
import { recall } from './recall';

export const historyRoutes: Routes<typeof historyApi> = {
  recall: ({ input: { on, ...pattern }, service, today }) => recall(service.ledger, pattern, on ?? today),

  similarWins: ({ input, service, today }) => similarWins(service, { ...input, on: input.on ?? today }),

  bulletins: ({ service }) => listBulletins(service.ledger),

  addBulletin: ({ input, write }) => write(async (change) => ({ id: (await addBulletin(change, input)).id })),

  async withdrawBulletin({ input, write }) {
    await write((change) => withdrawBulletin(change, input.id));
    return {};
  },
};
