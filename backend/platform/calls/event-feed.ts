import { EventEmitter, once } from 'node:events';
import { DESK_STAFF } from '@shared/api/endpoint';
import type { DeskEvent } from '@shared/api/events';
import type { Person } from '@shared/api/people';
import pLimit from 'p-limit';
import type { Db } from '../database/connect';
import type { Ledger } from '../database/ledger';

/** How soon a write by another process (a second copy of the service, or a command) is noticed. */
const POLL_MS = 500;
/** Under the 30 idle seconds after which a browser stops the extension's worker. */
const ALIVE_MS = 20_000;
const PAGE = 500;
/** Followers that are up to date share these, so that one write costs one query however many are listening. */
const RECENT_KEPT = 2_000;

/** Any more listeners than this are asked to spread their reading, so that about twenty a second read in all. */
const FEW_LISTENERS = 10;
const SPREAD_MS_A_LISTENER = 100;

export const selectEvents = (db: Db) =>
  db.selectFrom('events').select(['seq', 'at', 'topic', 'case_id as caseId', 'speaker', 'text']).orderBy('seq');

type Stored = DeskEvent & { desk: string };

const channelOf = ({ desk }: { desk: string }) => `desk ${desk}`;

/** Hands the ledger's events to open streams, in order, each once. */
export class EventFeed {
  private readonly news = new EventEmitter().setMaxListeners(0);
  private readonly timers: NodeJS.Timeout[];
  private recent: Stored[] = [];
  private readonly listeners = new Set<{ desk: string }>();
  private readonly inTurn = pLimit(1);

  private constructor(
    private readonly ledger: Ledger,
    private latest: number,
  ) {
    ledger.on('commit', (head) => head.event_seq > this.latest && this.readOn());
    this.timers = [
      setInterval(() => this.readOn(), POLL_MS).unref(),
      setInterval(() => this.wake([...this.listeners], 'idle'), ALIVE_MS).unref(),
    ];
  }

  static async open(ledger: Ledger): Promise<EventFeed> {
    const { event_seq } = await ledger.db.selectFrom('ledger_head').select('event_seq').executeTakeFirstOrThrow();
    return new EventFeed(ledger, event_seq);
  }

  /** The desk's events after `after` (or from now on), with a bare position at the start and while nothing happens. */
  async *follow(person: Person, after: number | null, left: AbortSignal): AsyncGenerator<DeskEvent | { seq: number }> {
    const readsCases = DESK_STAFF.some((role) => person.roles.includes(role));
    const listener = { desk: person.desk };
    await this.readOn();
    let position = Math.min(after ?? this.latest, this.latest);
    this.listeners.add(listener);
    try {
      yield { seq: position };
      while (!left.aborted) {
        let cause: unknown;
        if (position >= this.latest)
          [cause] = await once(this.news, channelOf(listener), { signal: left }).catch(() => []);
        const latest = this.latest;
        const events = position < latest ? await this.since(position) : [];
        position = events.at(-1)?.seq ?? latest;
        for (const { desk, ...event } of events)
          if (desk === person.desk && (readsCases || event.topic !== 'cases')) yield this.spread(event);
        if (cause === 'idle') yield { seq: position };
      }
    } finally {
      this.listeners.delete(listener);
    }
  }

  async close(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    await this.inTurn(() => {});
  }

  private spread(event: DeskEvent): DeskEvent {
    const changesLists = event.topic === 'cases' || event.topic === 'history';
    return changesLists && this.listeners.size > FEW_LISTENERS
      ? { ...event, spreadMs: this.listeners.size * SPREAD_MS_A_LISTENER }
      : event;
  }

  /** Only these desks' listeners are woken. The others catch up when they next are. */
  private wake(at: { desk: string }[], cause?: 'idle'): void {
    for (const channel of new Set(at.map(channelOf))) this.news.emit(channel, cause);
  }

  private async since(position: number): Promise<Stored[]> {
    const start = this.recent.findLastIndex(({ seq }) => seq === position + 1);
    return start >= 0 ? this.recent.slice(start) : this.page(position);
  }

  private page(after: number): Promise<Stored[]> {
    return selectEvents(this.ledger.db).select('desk').where('seq', '>', after).limit(PAGE).execute();
  }

  private readOn(): Promise<void> {
    return this.inTurn(async () => {
      // While the database is away there is nothing new; the next poll tries again.
      const events = await this.page(this.latest).catch(() => []);
      const last = events.at(-1);
      if (!last) return;
      // What was kept from before an erasure may hold an erased timeline.
      const isStale = events.some(({ topic }) => topic === 'erasure');
      this.recent = isStale ? [] : [...this.recent, ...events].slice(-RECENT_KEPT);
      this.latest = last.seq;
      this.wake(events);
    });
  }
}
