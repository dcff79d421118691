import type { WebhookMessage, WebhookReceipt } from '@shared/api/webhooks';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { findCaseOf } from '../../desk/cases/find-case';
import type { DeskData } from '../../memory/stores';
import type { Change } from '../../platform/database/change';
import type { Sender } from '../../platform/database/tables/webhooks';
import type {} from '../../platform/folder/data-folder';
import { keyedHash } from '../../platform/folder/keys';
import { Refusal } from '../../platform/refusal';
import { erasureGate } from '../../privacy/arrivals';
import { workFor } from './messages';
import { secretsInForce, senders, updateSender } from './senders';

export interface Post {
  senderId: string;
  headers: Record<string, string>;
  /** Byte for byte as it was signed. */
  body: Buffer;
}

/** What is wrong with the signature or its five-minute timestamp, if anything. */
function faultIn({ body, headers }: Post, secret: string): string | null {
  try {
    new Webhook(secret).verify(body, headers, { jsonParse: false });
    return null;
  } catch (error) {
    if (error instanceof WebhookVerificationError) return error.message;
    throw error;
  }
}

/** An unknown sender is refused as a wrong signature is. */
export async function authenticate({ ledger, keys }: DeskData, post: Post): Promise<Sender> {
  const sender = await senders(ledger.db).where('id', '=', post.senderId).executeTakeFirst();
  const faults = sender ? secretsInForce(keys, sender, ledger.now()).map((secret) => faultIn(post, secret)) : [];
  if (sender && faults.includes(null)) {
    if (!sender.unconfirmed) return sender;
    throw new Refusal(403, 'The service was restored from a backup. Send this again once an admin has confirmed you.');
  }
  const cause = faults[0] ?? 'No matching signature found';
  throw new Refusal(401, `${cause}. Check the address, the secret, the three webhook- headers and the sender's clock.`);
}

/** False for a message that was carried out before. It is noted in the same transaction as what it does. */
async function isNew(change: Change, id_hash: string, body_hash: string): Promise<boolean> {
  const earlier = await change.db
    .selectFrom('webhook_messages')
    .select('body_hash')
    .where('id_hash', '=', id_hash)
    .executeTakeFirst();
  if (!earlier) await change.db.insertInto('webhook_messages').values({ id_hash, body_hash, at: change.at }).execute();
  else if (earlier.body_hash !== body_hash) {
    throw new Refusal(409, 'That webhook-id was used for another message. Give each message its own.');
  }
  return !earlier;
}

/** Carries a message out once, however often and to whichever copy of the service it is posted. */
export async function receive(
  folder: DeskData,
  sender: Sender,
  post: Post,
  message: WebhookMessage,
): Promise<WebhookReceipt> {
  const idHash = keyedHash(folder.keys, 'webhook id', `${sender.id} ${post.headers['webhook-id']}`);
  const bodyHash = keyedHash(folder.keys, 'webhook body', post.body);
  const work = await workFor(folder, sender.desk, message);
  return folder.ledger.write(sender, async (change) => {
    const gate = await erasureGate(change.db, folder.keys);
    // It is answered as received, or the sender would post it for ever.
    if (await gate.erasedAt(message.data)) {
      await change.audit('webhook.receive', sender.id, { type: message.type, erased: true });
      return { caseId: null, repeated: false, erased: true };
    }
    const repeated = !(await isNew(change, idHash, bodyHash));
    if (!repeated) {
      await change.audit('webhook.receive', sender.id, { type: message.type });
      await updateSender(change, sender.id, { last_heard_at: change.at });
      await work(change, gate);
    }
    const row = 'payer' in message.data ? await findCaseOf(change.db, sender.desk, message.data) : undefined;
    return { caseId: row?.id ?? null, repeated };
  });
}
