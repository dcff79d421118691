import type { Topic } from '@shared/api/room';
import { type Day, dayOf } from '@shared/text/dates';
import { hashEntry } from '../audit/chain';
import type { AuditDetail } from '../audit/tables';
import type { Db } from './connect';
import { toJson } from './json';
import type { Tables } from './tables';

/** Who makes a change: a signed-in person, or a command or webhook acting for a desk. */
export interface Actor {
  id: string;
  name: string;
  desk: string;
}

/** One transaction on the ledger. Its audit entries and events commit with it, or not at all. */
export class Change {
  readonly at: string;
  readonly today: Day;

  constructor(
    readonly db: Db,
    readonly actor: Actor,
    private readonly head: Tables['ledger_head'],
    now: Date,
  ) {
    this.at = now.toISOString();
    this.today = dayOf(now);
  }

  /** The same transaction, in another desk's name. */
  atDesk(desk: string): Change {
    return new Change(this.db, { ...this.actor, desk }, this.head, new Date(this.at));
  }

  async audit(action: string, subject: string, detail: AuditDetail = {}): Promise<void> {
    const { desk, id: actor } = this.actor;
    const entry = { seq: ++this.head.audit_seq, at: this.at, desk, actor, action, subject, detail: toJson(detail) };
    this.head.audit_hash = hashEntry(this.head.audit_hash, entry);
    await this.db
      .insertInto('audit')
      .values({ ...entry, hash: this.head.audit_hash })
      .execute();
  }

  /** Tells the desk's open panels that something of this topic changed. */
  announce(topic: Topic, caseId: string | null = null): Promise<void> {
    return this.emit({ topic, case_id: caseId, speaker: null, text: null });
  }

  /** Adds a line to a case's timeline. The text must hold nothing that identifies the patient. */
  say(caseId: string, speaker: string, text: string): Promise<void> {
    return this.emit({ topic: 'cases', case_id: caseId, speaker, text });
  }

  private async emit(event: Omit<Tables['events'], 'seq' | 'at' | 'desk'>): Promise<void> {
    await this.db
      .insertInto('events')
      .values({ ...event, seq: ++this.head.event_seq, at: this.at, desk: this.actor.desk })
      .execute();
  }
}
