import type { Kysely } from 'kysely';

interface Before {
  outcomes: { desk: string; owner: string; claim_number: string };
  desks: { id: string };
  audit: { desk: string; action: string };
  proposals: { id: string; desk: string; source: string; claim_numbers: string };
  appeals: { id: string; desk: string; review: string };
}

/** Gives each outcome to one desk, and takes other desks' claim numbers out of what a desk has stored. */
export async function owners(anyDb: Kysely<unknown>): Promise<void> {
  const outcomes = anyDb.schema.alterTable('outcomes');
  await outcomes.addColumn('owner', 'text', (column) => column.notNull().defaultTo('')).execute();
  await outcomes.addColumn('released_argument', 'text').execute();
  await outcomes.addColumn('released_as', 'text').execute();

  const db = anyDb as Kysely<Before>;
  const desks = db.selectFrom('desks').select('id');
  await db
    .updateTable('outcomes')
    .set(({ ref }) => ({ owner: ref('desk') }))
    .where('desk', 'in', desks)
    .execute();
  // The rest bear a register's own label. Where several desks have imported, nothing tells whose they are.
  const imports = db.selectFrom('audit').select('desk').distinct().where('action', '=', 'history.import');
  const [importer, another] = await imports.execute();
  if (importer && !another)
    await db.updateTable('outcomes').set({ owner: importer.desk }).where('owner', '=', '').execute();

  const all = await desks.execute();
  if (all.length > 1) for (const { id } of all) await keepOwnNumbers(db, id);
}

async function keepOwnNumbers(db: Kysely<Before>, desk: string): Promise<void> {
  const rows = await db.selectFrom('outcomes').select('claim_number').where('owner', '=', desk).execute();
  const own = new Set(rows.map((row) => row.claim_number));
  const ownOf = (numbers: string[]) => numbers.filter((number) => own.has(number));

  const proposals = db.selectFrom('proposals').selectAll().where('desk', '=', desk).where('source', '=', 'outcomes');
  for (const { id, claim_numbers } of await proposals.execute()) {
    const kept = JSON.stringify(ownOf(JSON.parse(claim_numbers)));
    await db.updateTable('proposals').set({ claim_numbers: kept }).where('id', '=', id).execute();
  }
  for (const row of await db.selectFrom('appeals').select(['id', 'review']).where('desk', '=', desk).execute()) {
    const review: { cited: { claimNumbers: string[] }[] } = JSON.parse(row.review);
    for (const citation of review.cited) citation.claimNumbers = ownOf(citation.claimNumbers);
    await db
      .updateTable('appeals')
      .set({ review: JSON.stringify(review) })
      .where('id', '=', row.id)
      .execute();
  }
}
