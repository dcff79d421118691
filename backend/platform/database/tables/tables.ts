import type { AuditTables } from './audit';
import type { CaseTables } from './cases';
import type { CheckTables } from './checks';
import type { EventTables } from './events';
import type { HistoryTables } from './history';
import type { AppealTables } from './letters';
import type { MemoryTables } from './memory';
import type { PeopleTables } from './people';
import type { PrivacyTables } from './privacy';
import type { RegisterTables } from './registers';
import type { RuleTables } from './rules';
import type { TriageTables } from './triage';
import type { WebhookTables } from './webhooks';
import type { WorklistTables } from './worklist';

/** Columns are text and integers only, so that one set of queries runs on SQLite and on PostgreSQL. */
export interface Tables
  extends AppealTables,
    AuditTables,
    CaseTables,
    CheckTables,
    HistoryTables,
    MemoryTables,
    PeopleTables,
    PrivacyTables,
    EventTables,
    TriageTables,
    RegisterTables,
    WorklistTables,
    WebhookTables,
    RuleTables {
  /** One row. Every write locks it first, which puts all writes in one order on either database. */
  ledger_head: {
    singleton: 1;
    id: string;
    synthetic: number;
    audit_seq: number;
    audit_hash: string;
    event_seq: number;
    /** A hash that only the ledger's own keys give. */
    keys_print: string | null;
  };
  migrations: { name: string };
  /** What a write answered, by the key that its sender gave, so that a retry changes nothing. */
  deliveries: { key: string; request: string | null; reply: string; at: string };
  upkeep: { name: string; value: string };
}
