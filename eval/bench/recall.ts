// Filtered recall from a real Hindsight whose bank is crowded with near-duplicates, beside the same bank while small.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { openMemory } from '../../backend/memory/memory';
import { announcedDatabase, placesIn } from '../../backend/memory/server/state';
import { sharedHome } from '../../backend/testing/hindsight-server';

const [WINS, OTHER_WINS, LOSSES, COPIES, ASKED] = [15, 20, 80, 299, 20];
const QUERY = 'Admission was not needed, and the patient could have been treated as an outpatient.';

const items = (count: number, name: string, tag: string, text: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => ({
    id: `${name}-${at}`,
    text: text(at),
    tags: ['desk', tag],
    on: '2026-08-01',
  }));

/** Embedding 30,000 texts would take a quarter of an hour, so each of the others is copied in SQL with its vector shaken. */
const CROWD = `
  insert into documents (id, bank_id, tags)
    select id || '/' || copy, bank_id, tags from documents, generate_series(1, ${COPIES}) copy where id not like 'sought%';
  insert into memory_units (bank_id, document_id, text, search_vector, tags, embedding)
    select bank_id, document_id || '/' || copy, text, search_vector, tags,
      (select array_agg(x + (random() - 0.5) * 0.03) from unnest(embedding::real[]) x where copy > 0)::vector
    from memory_units, generate_series(1, ${COPIES}) copy where document_id not like 'sought%';`;

const dataFolder = await mkdtemp(join(tmpdir(), 'claimshield-bench-'));
const env = { ...process.env, HINDSIGHT_URL: '', CLAIMSHIELD_HINDSIGHT_HOME: sharedHome() };
const memory = openMemory({ dataFolder, bank: 'bench', mode: 'manage', env });

async function measure(bank: string) {
  const times: number[] = [];
  let found = 0;
  for (let asked = 0; asked < ASKED; asked++) {
    const start = performance.now();
    const matches = await memory.search({ query: QUERY, tags: ['desk', 'won'], limit: 100 });
    times.push(performance.now() - start);
    found = matches?.filter(({ id }) => id.startsWith('sought')).length ?? 0;
  }
  const median = times.sort((a, b) => a - b)[ASKED / 2]?.toFixed(0);
  console.log(`${bank}: found ${found} of the ${WINS} wins sought, in ${median} ms at the median`);
}

try {
  if (!(await memory.settled())) throw new Error(memory.status().detail);
  await memory.retain([
    ...items(WINS, 'sought', 'won', (at) => `In-patient care was needed, as platelets fell to ${20 + at},000.`),
    ...items(OTHER_WINS, 'other', 'won', (at) => `The room rent of ${at},000 is within the limit.`),
    ...items(LOSSES, 'loss', 'lost', (at) => `Claim ${at}: admission not needed, could be treated as an outpatient.`),
  ]);
  await measure(`${WINS + OTHER_WINS + LOSSES} documents`);
  const client = new pg.Client(announcedDatabase(placesIn(dataFolder, env)));
  await client.connect();
  await client.query(CROWD);
  await client.query('analyze');
  await client.end();
  await measure(`${WINS + (OTHER_WINS + LOSSES) * (COPIES + 1)} documents`);
} finally {
  await memory.close();
  await rm(dataFolder, { recursive: true, force: true });
}
