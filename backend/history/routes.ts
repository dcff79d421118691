import type { historyApi } from '@shared/api/history';
import type { Routes } from '../http/route';
import { similarWins } from '../memory/outcomes';
import { proposeFromBulletin } from '../rules/propose-from-bulletin';
import { addBulletin, listBulletins, withdrawBulletin } from './bulletins';
import { recall } from './recall';

export const historyRoutes: Routes<typeof historyApi> = {
  recall: ({ input: { on, ...pattern }, service, today }) => recall(service.ledger, pattern, on ?? today),

  similarWins: ({ input, service, today }) => similarWins(service, { ...input, on: input.on ?? today }),

  bulletins: ({ service }) => listBulletins(service.ledger),

  addBulletin: ({ input, write }) =>
    write(async (change) => {
      const { id, added } = await addBulletin(change, input);
      if (added) await proposeFromBulletin(change, input);
      return { id };
    }),

  async withdrawBulletin({ input, write }) {
    await write((change) => withdrawBulletin(change, input.id));
    return {};
  },
};
