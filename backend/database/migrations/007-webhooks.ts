import type { Kysely } from 'kysely';

export async function webhooks(_db: Kysely<unknown>): Promise<void> {}
