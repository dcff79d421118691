import pg from 'pg';

/** Hindsight keeps the vector indexes of a bank that an older server made, though it is told to build none. */
export async function dropVectorIndexes(databaseUrl: string): Promise<void> {
  const client = new pg.Client({ connectionString: databaseUrl, ssl: false });
  client.on('error', () => {});
  await client.connect();
  try {
    const { rows } = await client.query(`select indexname from pg_indexes where indexname like 'idx_mu_emb_%'`);
    for (const { indexname } of rows) await client.query(`drop index ${pg.escapeIdentifier(indexname)}`);
  } finally {
    await client.end();
  }
}
