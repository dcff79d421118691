import { statfs } from 'node:fs/promises';
import { InputError } from '@shared/input-error';

/** The disk or the database failed, and not the request. It may be sent again once the cause is cured. */
export class StorageFault extends InputError {
  override name = 'StorageFault';
  constructor(
    readonly what: string,
    readonly cure: string,
    readonly status: 503 | 507 = 503,
  ) {
    super(`${what} ${cure}`);
  }
}

/** By the error codes of Node, SQLite and PostgreSQL. The driver's own errors about a connection have only words. */
const FAULTS: [codes: RegExp, ...ConstructorParameters<typeof StorageFault>][] = [
  [
    /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/,
    'The disk is full, so nothing was saved.',
    'Free some space on it, and try again.',
    507,
  ],
  [
    /^(EIO|EFBIG|SQLITE_IOERR.*|58030)$/,
    'The disk could not be read or written.',
    'Check that it is connected, healthy and not full, and try again.',
  ],
  [
    /^(EROFS|EACCES|EPERM|SQLITE_READONLY.*|SQLITE_CANTOPEN.*|42501|25006)$/,
    'ClaimShield may not read or write where it was told to.',
    'Give its account the rights to that folder or database.',
  ],
  [
    /^(SQLITE_CORRUPT.*|SQLITE_NOTADB|XX00[12])$/,
    'The ledger is damaged.',
    'Keep this data folder as it is, and restore the latest backup into a new one.',
  ],
  [/^SQLITE_BUSY/, 'Another program is holding the ledger.', 'Let it finish, and try again.'],
  [/^28...$/, 'PostgreSQL refused the user or the password.', 'Correct them in DATABASE_URL.'],
  [/^(57014|Query read timeout)$/, 'PostgreSQL did not answer in time.', 'Check how busy it is, and try again.'],
  [
    /^The server does not support SSL/,
    'PostgreSQL does not speak TLS, which it must on another computer.',
    'Switch its TLS on, or on a network that you trust set CLAIMSHIELD_ALLOW_INSECURE=database.',
  ],
  [
    /^(\w*CERT\w*|UNABLE_TO_VERIFY_LEAF_SIGNATURE)$/,
    "PostgreSQL's certificate is not trusted, has expired or is for another name.",
    "Name its authority's file in DATABASE_URL with sslrootcert=FILE, and use the host name that it bears.",
  ],
  [/^3D000$/, 'PostgreSQL has no database of that name.', 'Create it, or correct DATABASE_URL.'],
  [
    /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ETIMEDOUT|08...|57P0.|53300)$|^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/,
    'PostgreSQL cannot be reached.',
    'Start it, or correct DATABASE_URL.',
  ],
];

/** A `StorageFault` if that is what the error is, and otherwise the error itself. */
export function explained<Failure>(error: Failure): Failure | StorageFault {
  if (!(error instanceof Error) || error instanceof InputError) return error;
  const code = 'code' in error ? String(error.code) : error.message;
  const [, ...fault] = FAULTS.find(([codes]) => codes.test(code)) ?? [];
  return fault.length === 0 ? error : new StorageFault(...fault);
}

/** Below this, one large write may not fit. */
export const LEAST_FREE_BYTES = 20_000_000;

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
