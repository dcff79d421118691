import type { Kysely } from 'kysely';

export async function worklist(_db: Kysely<unknown>): Promise<void> {}
