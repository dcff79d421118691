import type { Tables } from '../platform/database/tables/tables';

/** What one table can hold of a patient. */
export interface Holding<Column = string> {
  key: Column[];
  /** A row is the patient's when this column holds one of their cases, … */
  caseId?: Column;
  /** … or when its `payer` and `claim_key` are those of one of their claims. */
  byClaim?: true;
  /** Such a row stays, with these columns emptied. Otherwise it is deleted. */
  emptied?: Column[];
  /** Free text, plain or within JSON, in which any row may name any patient or claim. */
  text?: Column[];
  json?: Column[];
  /** Such text too, but encrypted and never redacted. */
  sealed?: Column;
  /** These speak of other patients. */
  notExported?: Column[];
}

const NO_PATIENT = null;

/** Export, erasure and retention all work from this, and a new table does not compile until it is listed. */
export const HOLDINGS: { [Name in keyof Tables]: Holding<keyof Tables[Name]> | typeof NO_PATIENT } = {
  cases: { key: ['id'], caseId: 'id', json: ['claim'] },
  case_events: { key: ['case_id', 'id'], caseId: 'case_id', json: ['event'] },
  case_keys: { key: ['case_id', 'claim_key', 'payer'], caseId: 'case_id' },
  waiting_events: { key: ['claim_key', 'desk', 'id'], byClaim: true, json: ['arrival'] },
  unposted_rows: { key: ['desk', 'id'], byClaim: true, json: ['claim'], notExported: ['name_mark'] },
  bills: { key: ['case_id'], caseId: 'case_id', json: ['lines', 'terms'] },
  enclosures: { key: ['case_id', 'id'], caseId: 'case_id', json: ['enclosure'] },
  examples: { key: ['id'], caseId: 'case_id', text: ['words'] },
  appeals: {
    key: ['id'],
    caseId: 'case_id',
    notExported: ['review'],
    text: ['text', 'override_reason', 'note'],
    json: ['enclosures', 'review'],
    sealed: 'frozen',
  },
  work: { key: ['case_id'], caseId: 'case_id', text: ['docket'] },
  notes: { key: ['case_id', 'position'], caseId: 'case_id', text: ['text'] },
  checks: { key: ['id'], caseId: 'case_id', byClaim: true, json: ['missing', 'waivers', 'packet', 'kinds'] },
  overrides: { key: ['id'], caseId: 'case_id', text: ['text'] },
  // A stream resumes by number, so no event may go missing.
  events: { key: ['seq'], caseId: 'case_id', emptied: ['case_id', 'speaker', 'text'], text: ['text'] },
  outcomes: {
    key: ['claim_key', 'payer', 'decided_on'],
    byClaim: true,
    text: ['argument', 'denial_text', 'released_argument', 'lesson_steps'],
    json: ['documents'],
  },
  imported_outcomes: { key: ['claim_key', 'payer', 'decided_on', 'import_id'], byClaim: true, json: ['replaced'] },
  imports: { key: ['id', 'desk'] },
  queried_papers: { key: ['desk', 'payer', 'kind', 'claim_key'], byClaim: true },
  proposals: {
    key: ['id'],
    caseId: 'case_id',
    emptied: ['case_id', 'packet'],
    notExported: ['claim_numbers'],
    text: ['why', 'note'],
    json: ['patch', 'claim_numbers', 'packet'],
  },
  rule_versions: { key: ['desk', 'version'], text: ['why'], json: ['rules', 'profiles'] },
  bulletins: { key: ['id'], text: ['text'] },
  deliveries: { key: ['key'], json: ['reply'] },
  // Triage knows no payer, and erases its own claims and marks.
  triage_claims: { key: ['id'], text: ['headline', 'note'], json: ['claim'], notExported: ['alike', 'headline'] },
  triage_marks: { key: ['mark', 'intimated_on', 'claim_id'] },
  // An entry names its claim until Hindsight has been told.
  memory_outbox: { key: ['id'] },

  // Random ids, kinds and counts, which is why the chain outlives an erasure.
  audit: NO_PATIENT,
  // Keyed hashes.
  erasures: NO_PATIENT,
  register_words: NO_PATIENT,
  webhook_messages: NO_PATIENT,
  // The desks, their people and their settings.
  clocks: NO_PATIENT,
  desks: NO_PATIENT,
  guesses: NO_PATIENT,
  ledger_head: NO_PATIENT,
  migrations: NO_PATIENT,
  payer_clocks: NO_PATIENT,
  payers: NO_PATIENT,
  pc_caches: NO_PATIENT,
  pcs: NO_PATIENT,
  people: NO_PATIENT,
  retention: NO_PATIENT,
  sessions: NO_PATIENT,
  shifts: NO_PATIENT,
  upkeep: NO_PATIENT,
  webhook_senders: NO_PATIENT,
};

export const HELD = Object.entries<Holding | null>(HOLDINGS).flatMap(([table, held]) =>
  held ? { table, ...held } : [],
);
export type Held = (typeof HELD)[number];
