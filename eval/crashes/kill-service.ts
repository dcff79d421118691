import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyAudit } from '../../backend/audit/verify';
import { type DataFolder, withDataFolder } from '../../backend/data-folder';
import { deniedClaim } from '../denied-claim';
import { bundleCommand, newClerk, serveArguments, startServer } from '../served';

const WRITERS = 4;
/** Longer than the audit head waits to be signed, so that kills land in that too. */
const LONGEST_LIFE_MS = 400;

type Post = (path: string, body: object, key: string) => Promise<{ id: string }>;

/** A clerk who opens a case and then notes something on it, over and over. `step` moves on only when acknowledged. */
class Writer {
  step = 0;
  private caseId = '';
  private editId = randomUUID();

  constructor(readonly name: string) {}

  keyOf = (step: number) => `${this.name}-${step}`;

  async next(post: Post): Promise<void> {
    const key = this.keyOf(this.step);
    if (this.step % 2 === 0) this.caseId = (await post('/cases', { read: deniedClaim(key), enclosures: [] }, key)).id;
    else await post(`/cases/${this.caseId}/work`, { editId: this.editId, edit: { type: 'note', text: key } }, key);
    this.editId = randomUUID();
    this.step++;
  }
}

class WrongAnswer extends Error {}

const posting =
  (url: string, token: string): Post =>
  async (path, body, key) => {
    const headers = { authorization: `Bearer ${token}`, 'idempotency-key': key };
    const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new WrongAnswer(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  };

async function count(folder: DataFolder, writers: Writer[]) {
  const { db } = folder.ledger;
  const stored = [
    ...(await db.selectFrom('cases').select('claim_key as key').execute()),
    ...(await db.selectFrom('notes').select('text as key').execute()),
  ].map(({ key }) => key);
  const opened = await db.selectFrom('audit').select('subject').where('action', '=', 'case.open').execute();
  const cases = await db.selectFrom('work').select('case_id').execute();
  const acknowledged = writers.flatMap(({ step, keyOf }) => Array.from({ length: step }, (_, n) => keyOf(n)));
  const distinct = new Set(stored.map((key) => key.replace(/\W/g, '')));
  return {
    acknowledged: acknowledged.length,
    lost: acknowledged.filter((key) => !distinct.has(key.replace(/\W/g, ''))).length,
    doubled: stored.length - distinct.size,
    /** Cases without their audit entry or their place on the worklist, or the other way round. */
    torn: Math.abs(opened.length - cases.length) + Math.abs(cases.length - acknowledged.filter(isCase).length),
    audit: await verifyAudit(folder),
  };
}

const isCase = (key: string) => Number(key.at(-1)) % 2 === 0;

/** Kills the real `serve` outright at random moments under writes. What went unanswered is sent again, as a PC would. */
export async function killService(kills: number, env: NodeJS.ProcessEnv = {}) {
  const command = await bundleCommand();
  const data = mkdtempSync(join(tmpdir(), 'claimshield-crashes-'));
  const writers = [...'ABCDEFGH'].slice(0, WRITERS).map((name) => new Writer(name));
  try {
    const token = await withDataFolder({ data, env }, (folder) => newClerk(folder, 'clerk'));
    for (let life = 0; life <= kills; life++) {
      const service = startServer(serveArguments(command.program, data), env);
      try {
        const url = await service.url;
        if (!url) throw new Error(`The service did not start after ${life} kills.`);
        const post = posting(url, token);
        // Each life first settles what the last left unanswered, so that even a slow machine kills under writes.
        await Promise.all(writers.map((writer) => writer.next(post)));
        if (life < kills) await Promise.all([...writers.map((one) => untilCut(one, post)), killSoon(service.kill)]);
      } finally {
        await service.kill();
      }
    }
    return { kills, ...(await withDataFolder({ data, env }, (folder) => count(folder, writers))) };
  } finally {
    command.remove();
    rmSync(data, { recursive: true, force: true });
  }
}

const killSoon = (kill: () => Promise<unknown>) => sleep(Math.random() * LONGEST_LIFE_MS).then(kill);

async function untilCut(writer: Writer, post: Post): Promise<void> {
  try {
    for (;;) await writer.next(post);
  } catch (error) {
    if (error instanceof WrongAnswer) throw error;
  }
}
