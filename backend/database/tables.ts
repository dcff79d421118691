import type { AppealTables } from '../appeals/tables';
import type { AuditTables } from '../audit/tables';
import type { CaseTables } from '../cases/tables';
import type { CheckTables } from '../checks/tables';
import type { HistoryTables } from '../history/tables';
import type { MemoryTables } from '../memory/tables';
import type { PeopleTables } from '../people/tables';
import type { PrivacyTables } from '../privacy/tables';
import type { RegisterTables } from '../registers/tables';
import type { RoomTables } from '../room/tables';
import type { RuleTables } from '../rules/tables';
import type { TriageTables } from '../triage/tables';
import type { WebhookTables } from '../webhooks/tables';
import type { WorklistTables } from '../worklist/tables';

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
    RoomTables,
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
