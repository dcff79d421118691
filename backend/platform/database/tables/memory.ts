export interface MemoryTables {
  /** Documents whose copy in Hindsight is out of date. `revision` rises when one changes again before delivery. */
  memory_outbox: { id: string; revision: number; attempts: number; due_at: string };
}
