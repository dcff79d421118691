import { claimKeysOf } from '@shared/claims/claim-key';
import { type CaseEvent, eventsOf } from '@shared/claims/life/case-event';
import { withEvents } from '@shared/claims/life/history-edit';
import { renumbersOtherStay } from '@shared/claims/life/messages';
import type { OutcomeRow } from '../../memory/records/outcome-rows';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import type { CaseRow } from '../../platform/database/tables/cases';
import { Refusal } from '../../platform/refusal';
import { type Case, keysUnder, loadCases, outcomesUnder, patientColumns, toCase } from './find-case';
import { clashOf, isSameClaim, keysOf } from './same-claim';

const OTHER_STAY =
  'This case also has messages about another admission. If this one is not its own, strike it out, and read it again with the right number. Otherwise correct the day of admission first.';

/** A case while a change is being worked out. */
export interface CaseInHand {
  /** As the ledger has it; `null` for a new case. */
  was: Case | null;
  now: Case;
  /** The stored cases that it takes in. */
  absorbed: Case[];
}

/** The cases that one change touches, worked on in memory so that a long list costs a few queries. It writes nothing. */
export class CasesInHand {
  private readonly inHand = new Map<string, CaseInHand>();
  private readonly byKey = new Map<string, Set<CaseInHand>>();
  private readonly outcomes = new Map<string, OutcomeRow[]>();

  constructor(
    private readonly db: Db,
    private readonly desk: string,
  ) {}

  /** Brings in every case and outcome that goes by one of these keys. */
  async look(keys: string[]): Promise<void> {
    for (const fresh of batchesOf([...new Set(keys)].filter((key) => !this.outcomes.has(key)))) {
      for (const key of fresh) this.outcomes.set(key, []);
      for (const row of await outcomesUnder(this.db, this.desk, fresh)) this.outcomes.get(row.claim_key)?.push(row);
      const ids = new Set((await keysUnder(this.db, this.desk, fresh).execute()).map(({ case_id }) => case_id));
      const unseen = [...ids].filter((id) => !this.inHand.has(id));
      for (const found of await loadCases(this.db, this.desk, unseen)) this.add(found, found);
    }
  }

  add(now: Case, was: Case | null): CaseInHand {
    const held = this.inHand.get(now.id) ?? { was, now, absorbed: [] };
    this.inHand.set(now.id, held);
    for (const { claim_key } of keysOf(now))
      this.byKey.set(claim_key, (this.byKey.get(claim_key) ?? new Set()).add(held));
    return held;
  }

  /** The cases that share a key with this one, and so may be the same claim. */
  near(found: Case): CaseInHand[] {
    const inHand = keysOf(found).flatMap(({ claim_key }) => [...(this.byKey.get(claim_key) ?? [])]);
    return [...new Set(inHand)].filter((held) => held.now.id !== found.id && this.inHand.get(held.now.id) === held);
  }

  clashWith(found: Case): string | undefined {
    return this.near(found).flatMap(({ now }) => clashOf(found, now) ?? [])[0];
  }

  /** Changes a case, and merges into it any other that then turns out to be the same claim. */
  async change(held: CaseInHand, events: CaseEvent[], patient: Partial<CaseRow> = {}): Promise<void> {
    const { row, outcomes } = held.now;
    const said = [...held.now.events, ...eventsOf(events, 'message')];
    if (eventsOf(events, 'correction').some((correction) => renumbersOtherStay(said, correction)))
      throw new Refusal(409, OTHER_STAY);
    const isAsItWas = events.length === 0 && Object.keys(patient).length === 0;
    if (!isAsItWas)
      held.now = toCase({ row: { ...row, ...patient }, events: withEvents(held.now.events, events), outcomes });
    await this.look(keysOf(held.now).map(({ claim_key }) => claim_key));
    const { claim } = held.now;
    const own = claimKeysOf(claim).flatMap((key) => this.outcomes.get(key) ?? []);
    const fresh = own.filter((one) => one.payer === claim.payer && !outcomes.some((known) => isSameRow(known, one)));
    if (fresh.length > 0) held.now = toCase({ ...held.now, outcomes: [...outcomes, ...fresh] });
    this.add(held.now, held.was);
    const clash = this.clashWith(held.now);
    if (clash) throw new Refusal(409, clash);
    const twin = this.near(held.now).find(({ now }) => isSameClaim(held.now, now));
    if (twin) await this.absorb(held, twin);
  }

  private absorb(held: CaseInHand, twin: CaseInHand): Promise<void> {
    const { id, claim, events, outcomes } = twin.now;
    this.inHand.set(id, held);
    held.absorbed.push(...twin.absorbed, ...(twin.was ? [twin.was] : []));
    const adopted = outcomes.map((one) => (one.case_id === id ? { ...one, case_id: held.now.id } : one));
    const kept = held.now.outcomes.filter((one) => !adopted.some((other) => isSameRow(one, other)));
    held.now = { ...held.now, outcomes: [...kept, ...adopted] };
    const known = new Set(held.now.events.map((event) => event.id));
    return this.change(
      held,
      events.filter((event) => !known.has(event.id)),
      patientColumns((field) => held.now.claim[field] ?? claim[field]),
    );
  }

  /** A case, or the one that it was merged into. */
  heldAs(id: string): CaseInHand {
    const held = this.inHand.get(id) as CaseInHand;
    return held.now.id === id ? held : this.heldAs(held.now.id);
  }

  changed(): CaseInHand[] {
    return [...this.inHand].flatMap(([id, held]) => (held.now.id === id && held.now !== held.was ? held : []));
  }
}

const isSameRow = (one: OutcomeRow, other: OutcomeRow) =>
  one.claim_key === other.claim_key && one.payer === other.payer && one.decided_on === other.decided_on;
