import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import pLimit from 'p-limit';
import { CHAIN_START } from './chain';
import { type Actor, Change, type Reaction } from './change';
import { connect, type Db } from './connect';
import { type Delivery, deliverOnce } from './deliveries';
import { migrate } from './migrate';
import type { Tables } from './tables/tables';

export type Clock = () => Date;

/** The record of everything. Read through `db`; change only through `write`. */
export class Ledger extends EventEmitter<{ commit: [head: Tables['ledger_head']] }> {
  /** Writers wait here, so that they do not take all of PostgreSQL's connections from the readers. */
  private readonly inTurn = pLimit(1);

  private constructor(
    readonly db: Db,
    readonly now: Clock,
    readonly id: string,
    /** A ledger holds either the demo's invented records or a desk's real ones, never both. */
    readonly synthetic: boolean,
    private readonly reactions: Map<Reaction[0], Reaction[1]>,
  ) {
    super();
  }

  static async open({ dataFolder, databaseUrl, synthetic = false, now = () => new Date(), reactions }: LedgerOptions) {
    const db = await connect(dataFolder, databaseUrl);
    try {
      await migrate(db);
      const head = await findOrStartHead(db, synthetic);
      return new Ledger(db, now, head.id, head.synthetic === 1, new Map(reactions));
    } catch (error) {
      await db.destroy();
      throw error;
    }
  }

  /**
   * Runs `work` in a transaction, alone among all writers of this ledger. Given a `delivery` that it has seen, it
   * answers as it did then and changes nothing. `work` must query through `change.db` and wait on no network.
   */
  async write<Reply>(actor: Actor, work: (change: Change) => Promise<Reply>, delivery?: Delivery): Promise<Reply> {
    const { reply, head } = await this.inTurn(() => this.transact(actor, work, delivery));
    this.emit('commit', head);
    return reply;
  }

  private transact<Reply>(actor: Actor, work: (change: Change) => Promise<Reply>, delivery?: Delivery) {
    return this.db.transaction().execute(async (db) => {
      const head = await db
        .updateTable('ledger_head')
        .set((row) => ({ event_seq: row.ref('event_seq') }))
        .returningAll()
        .executeTakeFirstOrThrow();
      const change = new Change(db, actor, head, this.now(), this.reactions);
      const reply = await (delivery ? deliverOnce(change, delivery, work) : work(change));
      await db.updateTable('ledger_head').set(head).execute();
      return { reply, head };
    });
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}

export interface LedgerOptions {
  dataFolder: string;
  databaseUrl?: string;
  /** What a new ledger is for. An existing one keeps what it is. */
  synthetic?: boolean;
  now?: Clock;
  reactions?: Reaction[];
}

async function findOrStartHead(db: Db, synthetic: boolean): Promise<Tables['ledger_head']> {
  const found = await db.selectFrom('ledger_head').selectAll().executeTakeFirst();
  if (found) return found;
  await db
    .insertInto('ledger_head')
    .values({
      singleton: 1,
      id: randomUUID(),
      synthetic: +synthetic,
      audit_seq: 0,
      audit_hash: CHAIN_START,
      event_seq: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db.selectFrom('ledger_head').selectAll().executeTakeFirstOrThrow();
}
