import pLimit from 'p-limit';
import { CHAIN_START } from '../database/chain';
import type { Ledger } from '../database/ledger';
import type { DataFolder } from '../folder/data-folder';
import { type Head, readHead, writeHead } from './head-files';

/** A busy service signs this often, and not at every write. */
const SIGN_EVERY_MS = 250;

export type AuditedFolder = Pick<DataFolder, 'path' | 'keys' | 'ledger'>;

export async function headOfLedger({ db, id }: Ledger): Promise<Head> {
  const row = await db.selectFrom('ledger_head').select(['audit_seq', 'audit_hash']).executeTakeFirstOrThrow();
  return { ledgerId: id, seq: row.audit_seq, hash: row.audit_hash };
}

async function stillHolds({ db, id }: Ledger, { ledgerId, seq, hash }: Head): Promise<boolean> {
  const entry = await db.selectFrom('audit').select('hash').where('seq', '=', seq).executeTakeFirst();
  return ledgerId === id && (entry?.hash ?? CHAIN_START) === hash;
}

/** Only ever extends what was signed before. Otherwise the next honest write would sign over a cut or a rewrite. */
async function advance(folder: AuditedFolder, next: Head): Promise<void> {
  const signed = await readHead(folder);
  if (typeof signed === 'string' || signed.seq >= next.seq) return;
  if (await stillHolds(folder.ledger, signed)) await writeHead(folder, next);
}

/** Keeps the signed head following this process's writes. The function that it returns signs what is left, and stops. */
export async function keepHeadSigned(folder: AuditedFolder): Promise<() => Promise<void>> {
  const { ledger } = folder;
  // Signed before the first entry, so that no kill leaves entries without a head.
  let latest = await headOfLedger(ledger);
  if (latest.seq === 0 && (await readHead(folder)) === 'missing') await writeHead(folder, latest);

  let due: NodeJS.Timeout | undefined;
  const inTurn = pLimit(1);
  const sign = () => {
    clearTimeout(due);
    due = undefined;
    // A head that cannot be written only lags, which `verify` shows; the next write tries again.
    inTurn(() => advance(folder, latest)).catch(() => {});
  };
  ledger.on('commit', ({ audit_seq: seq, audit_hash: hash }) => {
    if (seq <= latest.seq) return;
    latest = { ledgerId: ledger.id, seq, hash };
    due ??= setTimeout(sign, SIGN_EVERY_MS).unref();
  });
  return async () => {
    if (due) sign();
    await inTurn(() => {});
  };
}

/** Accepts the log as it stands, as after a restore, and says so in the log itself. */
export async function reseal(folder: AuditedFolder & Pick<DataFolder, 'operator'>): Promise<Head> {
  const old = await readHead(folder);
  const detail = typeof old === 'string' ? { oldHead: old, oldSeq: null } : { oldHead: old.hash, oldSeq: old.seq };
  await folder.ledger.write(folder.operator, (change) => change.audit('audit.reseal', folder.ledger.id, detail));
  const head = await headOfLedger(folder.ledger);
  await writeHead(folder, head, { replaceAll: true });
  return head;
}
