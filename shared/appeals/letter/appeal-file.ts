import type { Claim } from '../../claims/claim';
import type { Enclosure } from '../../documents/enclosure';
import type { Fact, FactTopic } from '../../documents/facts/fact';
import { measureOf } from '../../documents/facts/measure-of';
import { isOnly } from '../../documents/facts/paper-kinds';
import { findStatements } from '../../documents/facts/statements';
import type { StatementTopic } from '../../documents/facts/topics/topics';
import type { Day } from '../../text/dates';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Measure } from '../../vocabulary/measures';
import { givesOrder } from './quoting';

/** A fact, and the enclosure that states it. */
export type Found<Topic extends FactTopic = FactTopic> = Fact<Topic> & { enclosure: Enclosure };

/** Those who speak for the treating doctor, the most deliberate first. */
export const DOCTORS_PAPERS: DocumentKind[] = [
  'doctor_certificate',
  'emergency_certificate',
  'discharge_summary',
  'first_consultation',
  'operative_notes',
  'indoor_case_papers',
];

/** A test's own report outweighs a summary's mention of it. */
export const REPORTS_FIRST: DocumentKind[] = [
  'ns1_report',
  'platelet_report',
  'lab_report',
  'xray_report',
  'imaging_report',
  'iv_fluid_chart',
  'vitals_chart',
  'physiotherapy_record',
  'discharge_summary',
  'indoor_case_papers',
  ...DOCTORS_PAPERS,
];

/** This patient's claim and what its enclosures say: all that an argument may rest on. */
export class AppealFile {
  private readonly facts: Found[];
  private readonly byTopic = new Map<FactTopic, Found[]>();

  constructor(
    readonly claim: Claim,
    readonly enclosures: Enclosure[],
  ) {
    // The payer's own letter repeats its allegations, which are not this patient's facts.
    this.facts = enclosures
      .filter(({ kinds }) => !isOnly(kinds, ['denial_letter']))
      .flatMap((enclosure) => enclosure.facts.map((fact) => ({ ...fact, enclosure })));
  }

  /** Every fact on a topic, affirmed or denied. With `from`, only in those kinds of document, and in that order. */
  stated<Topic extends FactTopic>(topic: Topic, from?: DocumentKind[]): Found<Topic>[] {
    const facts =
      this.byTopic.get(topic) ?? this.facts.filter((fact) => fact.topic === topic && !givesOrder(fact.quote));
    this.byTopic.set(topic, facts);
    const inKinds = from?.flatMap((kind) => facts.filter(({ enclosure }) => enclosure.kinds.includes(kind)));
    return [...new Set(inKinds ?? facts)] as Found<Topic>[];
  }

  all<Topic extends FactTopic>(topic: Topic, from?: DocumentKind[]): Found<Topic>[] {
    return this.stated(topic, from).filter(({ value }) => value !== false);
  }

  first<Topic extends FactTopic>(topic: Topic, from?: DocumentKind[]): Found<Topic> | undefined {
    return this.all(topic, from)[0];
  }

  denied<Topic extends FactTopic>(topic: Topic, from?: DocumentKind[]): Found<Topic> | undefined {
    return this.stated(topic, from).find(({ value }) => value === false);
  }

  /** The one with the smallest number. */
  least<Topic extends FactTopic>(topic: Topic, from?: DocumentKind[]): Found<Topic> | undefined {
    return this.all(topic, from).sort((a, b) => Number(a.value) - Number(b.value))[0];
  }

  greatest<Topic extends FactTopic>(topic: Topic, from?: DocumentKind[]): Found<Topic> | undefined {
    return this.all(topic, from).sort((a, b) => Number(b.value) - Number(a.value))[0];
  }

  /** What the payer itself says, in its remarks or its letter. Good for its own figures, never for the patient's facts. */
  payersOwn(topic: StatementTopic): Fact[] {
    const letters = this.enclosures
      .filter(({ kinds }) => kinds.includes('denial_letter'))
      .flatMap(({ facts }) => facts);
    const inLetters = letters.filter((fact) => fact.topic === topic);
    return inLetters.length > 0
      ? inLetters
      : findStatements([this.claim.denialText ?? '']).filter((fact) => fact.topic === topic);
  }

  /** A measure as a bulletin means it. A policy's "within 24 hours" is a limit, and not what happened. */
  measure(measure: Measure): number | null {
    return measureOf(
      this.facts.filter(({ enclosure }) => !enclosure.kinds.includes('policy_copy')),
      measure,
    );
  }

  holding(...kinds: DocumentKind[]): Enclosure | undefined {
    return kinds.flatMap((kind) => this.enclosures.filter((enclosure) => enclosure.kinds.includes(kind)))[0];
  }

  get denial(): string {
    return [this.claim.denialText, this.claim.clause].filter(Boolean).join(' ');
  }

  get admittedOn(): Day | null {
    return this.claim.admittedOn ?? this.first('admitted_on', DOCTORS_PAPERS)?.value ?? null;
  }
}
