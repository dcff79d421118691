import type { webhooksApi } from '@shared/api/webhooks';
import { type Routes, writeAt } from '../../platform/calls/route';
import { addSender, findSender, listSenders, removeSender, rotateSecret } from './senders';

export const webhookRoutes: Routes<typeof webhooksApi> = {
  webhookSenders: ({ db, service }) => listSenders(db, service.ledger.now()),

  addWebhookSender: (call) =>
    writeAt(call, call.input.desk, (change) => addSender(change, call.service.keys, call.input.name)),

  async rotateWebhookSecret(call) {
    const { id, desk } = await findSender(call.db, call.input.id);
    return writeAt(call, desk, (change) => rotateSecret(change, call.service.keys, id, call.input.endOldNow));
  },

  async removeWebhookSender(call) {
    const { id, desk } = await findSender(call.db, call.input.id);
    await writeAt(call, desk, (change) => removeSender(change, id));
  },
};
