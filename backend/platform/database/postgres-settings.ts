import { InputError } from '@shared/input-error';
import type { ClientConfig } from 'pg';
import { parse } from 'pg-connection-string';
import { insecure, needsTls } from '../tls-rule';

/** Long enough to wait for another copy's import. `?statement_timeout=` in the address sets another. */
const QUERY_TIMEOUT_MS = 120_000;
/** A server that has gone silent cannot stop a query itself, so the driver gives up this much later. */
const SILENCE_MS = 5_000;

function read(url: string) {
  try {
    return parse(url);
  } catch (error) {
    // The parser's own message may quote the password.
    const { path } = error as NodeJS.ErrnoException;
    throw new InputError(
      path ? `DATABASE_URL names ${path}, which cannot be read.` : 'DATABASE_URL is not an address.',
    );
  }
}

/** What the driver is given for an address: its own settings, a time limit, and verified TLS off this computer. */
export function postgresSettings(url: string, env = process.env): ClientConfig {
  const given = read(url);
  const host = given.host || env.PGHOST || 'localhost';
  const timeoutMs = Number(given.statement_timeout) > 0 ? Number(given.statement_timeout) : QUERY_TIMEOUT_MS;
  // The driver reads these settings from the same parser, whose types are only looser.
  const settings = {
    ...(given as ClientConfig),
    host,
    statement_timeout: timeoutMs,
    query_timeout: timeoutMs + SILENCE_MS,
  };
  const isSocket = host.startsWith('/');
  if (isSocket || !needsTls('database', host, env)) return settings;

  const ssl = settings.ssl ?? true;
  const own = typeof ssl === 'object' ? ssl : {};
  if ((ssl !== true && ssl !== own) || own.rejectUnauthorized === false || own.checkServerIdentity) {
    throw insecure('database', host, 'Use sslmode=verify-full, with sslrootcert=FILE for your own authority.');
  }
  return { ...settings, ssl: { ...own, host, rejectUnauthorized: true } };
}
