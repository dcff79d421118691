export type TriageTables = object;
