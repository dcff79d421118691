import { type SelectQueryBuilder, sql } from 'kysely';

export async function countRows<Tables, Name extends keyof Tables>(query: SelectQueryBuilder<Tables, Name, object>) {
  const counted = query.select(sql<number>`count(*)`.as('rows')).$castTo<{ rows: number }>();
  return (await counted.execute())[0]?.rows ?? 0;
}
