import { Refusal } from '../refusal';
import type { Change } from './change';
import type { Db } from './connect';

export const MAX_DELIVERY_KEY_LENGTH = 200;

/** A request that its sender may repeat. */
export interface Delivery {
  /** The sender's id and their `Idempotency-Key`. */
  key: string;
  /** A keyed hash of the route and the body. */
  request: string;
  /** The answer holds a code or a secret, so it is not kept. */
  isSecret?: boolean;
}

/** The earlier delivery under this key, if any. A key that was used for another request is refused. */
export async function earlierDelivery(db: Db, { key, request }: Delivery) {
  const earlier = await db.selectFrom('deliveries').selectAll().where('key', '=', key).executeTakeFirst();
  if (earlier?.request && earlier.request !== request) {
    throw new Refusal(409, 'That Idempotency-Key was used for another request. Give each request its own.');
  }
  return earlier;
}

const NOT_KEPT = JSON.stringify('not kept');

/** Does the work at the first delivery, and answers each later one as it answered then. */
export async function deliverOnce<Reply>(change: Change, delivery: Delivery, work: (change: Change) => Promise<Reply>) {
  const earlier = await earlierDelivery(change.db, delivery);
  if (earlier?.reply === NOT_KEPT) {
    throw new Refusal(409, 'That was already done. Its code or secret is shown only once: ask for a new one.');
  }
  if (earlier) return JSON.parse(earlier.reply) as Reply;
  const reply = await work(change);
  const { key, request, isSecret } = delivery;
  await change.db
    .insertInto('deliveries')
    .values({ key, request, reply: isSecret && reply ? NOT_KEPT : JSON.stringify(reply ?? null), at: change.at })
    .execute();
  return reply;
}
