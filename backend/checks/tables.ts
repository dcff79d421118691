export interface CheckTables {
  checks: { id: string; desk: string; at: string };
}
