import type { Outcome } from '@shared/rules/logged-check';
import { Rulebook } from '@shared/rules/rulebook';
import { dayOf } from '@shared/text/dates';
import { readFile } from './attachments/read-file';
import { ClaimForm, type Filled } from './decision/claim-form';
import { Consent } from './decision/consent';
import { type Decision, decide } from './decision/decide';
import { DeskRecords } from './decision/desk-records';
import { type Entry, entryOf } from './decision/logbook';
import type { StoredRulebook } from './decision/stored-rules';
import { taughtPurpose } from './decision/taught-forms';
import { withNeighbours } from './frames';
import type { Sentry } from './sentry';

/** Puts together what a decision rests on: the form, the rules, the desk's records and the clerk's word. */
export class Checker {
  readonly form: ClaimForm;
  readonly consent = new Consent();
  private readonly records: DeskRecords;
  private indexed: { stored: StoredRulebook; rulebook: Rulebook } | null = null;

  constructor(private readonly sentry: Sentry) {
    this.form = new ClaimForm(sentry.layout, readFile, sentry.changed);
    this.records = new DeskRecords(sentry.changed);
  }

  filled(): Filled {
    return withNeighbours(this.form.filled());
  }

  decide(filled: Filled): Decision {
    const { profiles, shift } = this.sentry.settings;
    this.consent.keepFor(filled, shift);
    const layout = this.sentry.layout();
    const { told, waivers, vouched } = this.consent.given;
    return decide({
      ...{ filled, waivers, vouched, slots: layout.slots, rulebook: this.rulebook },
      told: { purpose: taughtPurpose(profiles, layout, filled), ...told },
      sentOn: (stage) => this.records.sentOn(filled.stated, stage),
      known: this.records.caseOf(filled.stated),
      on: dayOf(new Date()),
    });
  }

  entry(outcome: Outcome, decision: Decision, filled: Filled): Entry {
    return entryOf(outcome, decision, filled, this.consent.given, this.rulebook?.version ?? null);
  }

  private get rulebook(): Rulebook | null {
    const stored = this.sentry.settings.rulebook;
    if (!stored) return null;
    if (this.indexed?.stored !== stored)
      this.indexed = { stored, rulebook: new Rulebook(stored.version, stored.rules) };
    return this.indexed.rulebook;
  }
}
