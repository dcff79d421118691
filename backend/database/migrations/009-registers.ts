import type { Kysely } from 'kysely';

export async function registers(_db: Kysely<unknown>): Promise<void> {}
