export type WorklistTables = object;
