export type RegisterTables = object;
