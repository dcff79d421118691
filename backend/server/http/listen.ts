import type { Server } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { InputError } from '@shared/input-error';
import type { Tls } from './exposure';

export interface Listener {
  url: string;
  close(): Promise<void>;
}

export type App = Pick<Parameters<typeof createAdaptorServer>[0], 'fetch'>;

/** Longer than a proxy's usual minute, so that it never sends a call down a connection that is being closed. */
const IDLE_CONNECTION_MS = 75_000;

function explain(error: NodeJS.ErrnoException, host: string, port: number, flag: string): Error {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use, perhaps by another ClaimShield. Stop that program, or choose another port with ${flag}.`,
    EACCES: `This user may not listen on port ${port}. Choose a port above 1023 with ${flag}.`,
    ENOTFOUND: `No address is known for ${host}. Choose another with --host.`,
    EADDRNOTAVAIL: `${host} is not an address of this computer. Choose another with --host.`,
  };
  const cause = causes[error.code ?? ''];
  return cause ? new InputError(cause) : error;
}

export async function listen(
  { fetch }: App,
  port: number,
  { host = '127.0.0.1', flag = '--port', tls }: { host?: string; flag?: string; tls?: Tls } = {},
): Promise<Listener> {
  const server = createAdaptorServer(tls ? { fetch, createServer, serverOptions: tls } : { fetch }) as Server;
  server.keepAliveTimeout = IDLE_CONNECTION_MS;
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(explain(error, host, port, flag))).listen(port, host, resolve);
  });
  return {
    url: `${tls ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
