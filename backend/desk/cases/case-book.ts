import type { CaseEvent } from '@shared/claims/life/case-event';
import { withEvents } from '@shared/claims/life/history-edit';
import type { OutcomeRow } from '../../memory/records/outcome-rows';
import { batchesOf } from '../../platform/database/batches';
import type { Db } from '../../platform/database/connect';
import type { CaseRow } from '../../platform/database/tables/cases';
import { type Case, claimKeysOf, keysUnder, loadCases, outcomesUnder, toCase } from './find-case';
import { isSameClaim, keysOf } from './same-claim';

/** A case while a change is being worked out. */
export interface Page {
  /** As the ledger has it; `null` for a new case. */
  was: Case | null;
  now: Case;
  /** The stored cases that it takes in. */
  absorbed: Case[];
}

/** The cases that one change touches, worked on in memory so that a long list costs a few queries. It writes nothing. */
export class CaseBook {
  private readonly pages = new Map<string, Page>();
  private readonly byKey = new Map<string, Set<Page>>();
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
      const unseen = [...ids].filter((id) => !this.pages.has(id));
      for (const found of await loadCases(this.db, this.desk, unseen)) this.add(found, found);
    }
  }

  add(now: Case, was: Case | null): Page {
    const page = this.pages.get(now.id) ?? { was, now, absorbed: [] };
    this.pages.set(now.id, page);
    for (const { claim_key } of keysOf(now))
      this.byKey.set(claim_key, (this.byKey.get(claim_key) ?? new Set()).add(page));
    return page;
  }

  /** The cases that share a key with this one, and so may be the same claim. */
  near(found: Case): Page[] {
    const pages = keysOf(found).flatMap(({ claim_key }) => [...(this.byKey.get(claim_key) ?? [])]);
    return [...new Set(pages)].filter((page) => page.now.id !== found.id && this.pages.get(page.now.id) === page);
  }

  /** Changes a case, and merges into it any other that then turns out to be the same claim. */
  async change(page: Page, events: CaseEvent[], patient: Partial<CaseRow> = {}): Promise<void> {
    const { row, outcomes } = page.now;
    const isAsItWas = events.length === 0 && Object.keys(patient).length === 0;
    if (!isAsItWas)
      page.now = toCase({ row: { ...row, ...patient }, events: withEvents(page.now.events, events), outcomes });
    await this.look(keysOf(page.now).map(({ claim_key }) => claim_key));
    const { claim } = page.now;
    const own = claimKeysOf(claim).flatMap((key) => this.outcomes.get(key) ?? []);
    const fresh = own.filter((one) => one.payer === claim.payer && !outcomes.some((known) => isSameRow(known, one)));
    if (fresh.length > 0) page.now = toCase({ ...page.now, outcomes: [...outcomes, ...fresh] });
    this.add(page.now, page.was);
    const twin = this.near(page.now).find(({ now }) => isSameClaim(page.now, now));
    if (twin) await this.absorb(page, twin);
  }

  private absorb(page: Page, twin: Page): Promise<void> {
    const { id, row, events, outcomes } = twin.now;
    this.pages.set(id, page);
    page.absorbed.push(...twin.absorbed, ...(twin.was ? [twin.was] : []));
    const adopted = outcomes.map((one) => (one.case_id === id ? { ...one, case_id: page.now.id } : one));
    const kept = page.now.outcomes.filter((one) => !adopted.some((other) => isSameRow(one, other)));
    page.now = { ...page.now, outcomes: [...kept, ...adopted] };
    const known = new Set(page.now.events.map((event) => event.id));
    return this.change(
      page,
      events.filter((event) => !known.has(event.id)),
      {
        patient_name: page.now.row.patient_name ?? row.patient_name,
        policy_number: page.now.row.policy_number ?? row.policy_number,
      },
    );
  }

  /** The page of a case, or of the one that it was merged into. */
  pageOf(id: string): Page {
    const page = this.pages.get(id) as Page;
    return page.now.id === id ? page : this.pageOf(page.now.id);
  }

  changed(): Page[] {
    return [...this.pages].flatMap(([id, page]) => (page.now.id === id && page.now !== page.was ? page : []));
  }
}

const isSameRow = (one: OutcomeRow, other: OutcomeRow) =>
  one.claim_key === other.claim_key && one.payer === other.payer && one.decided_on === other.decided_on;
