import type { Topic } from '@shared/api/events';
import { type Day, dayOf } from '@shared/text/dates';
import { hashEntry } from './chain';
import type { Db } from './connect';
import type { AuditDetail } from './tables/audit';
import { toJson } from './tables/json';
import type { Tables } from './tables/tables';

/** Who makes a change: a signed-in person, or a command or webhook acting for a desk. */
export interface Actor {
  id: string;
  name: string;
  desk: string;
}

type Answer<Detail> = (change: Change, detail: Detail) => Promise<unknown>;

/** Something that one part of the service tells of, without knowing which other parts answer it. */
export interface Happening<Detail> {
  name: string;
  /** Never set. It carries the type of what is told. */
  detail?: Detail;
}

/** Who answers a happening, in order, inside the transaction that tells of it. */
export type Reaction = [happening: Happening<unknown>, answers: Answer<never>[]];

export const on = <Detail>(happening: Happening<Detail>, ...answers: Answer<Detail>[]): Reaction => [
  happening,
  answers,
];

/** One transaction on the ledger. Its audit entries and events commit with it, or not at all. */
export class Change {
  readonly at: string;
  readonly today: Day;

  constructor(
    readonly db: Db,
    readonly actor: Actor,
    private readonly head: Tables['ledger_head'],
    now: Date,
    private readonly reactions: Map<Reaction[0], Reaction[1]>,
  ) {
    this.at = now.toISOString();
    this.today = dayOf(now);
  }

  /** The same transaction, in another desk's name. */
  atDesk(desk: string): Change {
    return new Change(this.db, { ...this.actor, desk }, this.head, new Date(this.at), this.reactions);
  }

  async tell<Detail>(happening: Happening<Detail>, detail: Detail): Promise<void> {
    for (const answer of this.reactions.get(happening) ?? []) await answer(this, detail as never);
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
