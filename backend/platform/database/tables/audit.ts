import type { Json } from './json';

/** Ids, counts and verdicts only: never a patient's words, so that erasing a patient leaves the chain whole. */
export type AuditDetail = Record<string, string | number | boolean | null | string[]>;

export interface AuditTables {
  audit: {
    seq: number;
    at: string;
    desk: string;
    actor: string;
    action: string;
    subject: string;
    detail: Json<AuditDetail>;
    hash: string;
  };
}
