import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { EndpointName } from '@shared/api/endpoints';
import type { ImportProgress } from '@shared/api/registers';
import pLimit from 'p-limit';
import { noteProgress } from '../../desk/registers/progress';
import { packaged } from '../../platform/package-root';
import type { Service } from '../service/service';

/** A smaller body is dealt with in less time than another process takes to start. */
const FILE_BYTES = 100_000;
const LIST_BYTES = 500_000;
const MANY_ROWS = 2_000;

const TIME_LIMIT_MS = 600_000;

/** The process may have ended after its commit, so nobody can say that nothing was changed. */
export class Unanswered extends Error {
  constructor(readonly ending: string | number | null) {
    super(
      'The work stopped, or took too long, before it gave an answer. It may have been saved: look before you try again.',
    );
  }
}

const HANDED_HEADERS = ['authorization', 'idempotency-key'];
const LONG_ABOVE: Partial<Record<EndpointName, number>> = {
  readTable: FILE_BYTES,
  previewRegister: FILE_BYTES,
  importRegister: FILE_BYTES,
  previewClaims: FILE_BYTES,
  importClaims: FILE_BYTES,
  listChanges: LIST_BYTES,
  recordChanges: LIST_BYTES,
  previewAdvice: LIST_BYTES,
  postAdvice: LIST_BYTES,
};

const EXPORTED_FROM: Partial<Record<EndpointName, 'outcomes' | 'cases'>> = {
  exportRegister: 'outcomes',
  exportBook: 'cases',
  exportTax: 'cases',
};

/** Parsers, schemas and writers of tables never yield, so a large one would keep every other caller waiting. */
export async function isLong(name: EndpointName, body: Buffer, { ledger }: Service): Promise<boolean> {
  const table = EXPORTED_FROM[name];
  if (!table) return body.length > (LONG_ABOVE[name] ?? Infinity);
  const beyond = ledger.db.selectFrom(table).select('payer').limit(1).offset(MANY_ROWS);
  return (await beyond.executeTakeFirst()) !== undefined;
}

export interface HandedCall {
  data: string;
  databaseUrl?: string;
  /** The ledger's clock, less the computer's. */
  aheadMs: number;
  path: string;
  headers: Record<string, string>;
  body: Buffer;
}

interface Answer {
  status: number;
  answer: Uint8Array<ArrayBuffer>;
}

export type Report = { ticket: string; progress: ImportProgress } | Answer;

const IS_SOURCE = import.meta.url.endsWith('.ts');
const PROGRAM = IS_SOURCE
  ? packaged('backend/cli/claimshield.ts')
  : fileURLToPath(new URL('claimshield.js', import.meta.url));

function inOwnProcess(call: HandedCall): Promise<Answer> {
  const child = fork(PROGRAM, ['answer-call'], {
    execArgv: IS_SOURCE ? ['--import', 'tsx'] : [],
    serialization: 'advanced',
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  return new Promise((resolve, reject) => {
    let ticket = '';
    child.on('message', (report: Report | 'ready') => {
      if (report === 'ready') return child.send(call);
      if ('progress' in report) {
        ticket = report.ticket;
        return noteProgress(ticket, report.progress);
      }
      noteProgress(ticket, null);
      resolve(report);
      child.disconnect();
    });
    child.on('error', reject).on('exit', (code, signal) => {
      noteProgress(ticket, null);
      reject(new Unanswered(signal ?? code));
    });
  });
}

/** One at a time, as each may hold a whole register in memory. */
const inTurn = pLimit(1);

/** Answers this request in a separate process, by the same route and on the same ledger. */
export function handOver(request: Request, body: Buffer, { path, databaseUrl, ledger }: Service): Promise<Answer> {
  const call: HandedCall = {
    data: path,
    databaseUrl,
    aheadMs: ledger.now().getTime() - Date.now(),
    path: new URL(request.url).pathname,
    body,
    headers: Object.fromEntries([...request.headers].filter(([name]) => HANDED_HEADERS.includes(name))),
  };
  return inTurn(() => inOwnProcess(call));
}
