import { readFile } from 'node:fs/promises';
import { createSecureContext } from 'node:tls';
import { isLoopback } from '@shared/api/address';
import { InputError } from '@shared/input-error';

export interface Exposure {
  host: string;
  tlsCert?: string;
  tlsKey?: string;
  behindProxy: boolean;
}

export interface Tls {
  cert: Buffer;
  key: Buffer;
}

const readPem = (file: string) =>
  readFile(file).catch(({ code }) => Promise.reject(new InputError(`${file} cannot be read (${code}).`)));

async function readTls(certFile: string, keyFile: string): Promise<Tls> {
  const tls = { cert: await readPem(certFile), key: await readPem(keyFile) };
  try {
    createSecureContext(tls);
  } catch (error) {
    const { reason = (error as Error).message } = error as { reason?: string };
    throw new InputError(
      `${certFile} and ${keyFile} are not a certificate and its key, as unencrypted PEM (${reason}).`,
    );
  }
  return tls;
}

/** Refuses, before anything starts, to send passwords and patients' names across a network in the clear. */
export async function planExposure({ host, tlsCert, tlsKey, behindProxy }: Exposure) {
  if (Boolean(tlsCert) !== Boolean(tlsKey)) throw new InputError('TLS needs both --tls-cert and --tls-key.');
  const tls = tlsCert && tlsKey ? await readTls(tlsCert, tlsKey) : undefined;
  if (!isLoopback(host) && !tls && !behindProxy) {
    throw new InputError(
      `Other computers can reach "${host}", so the service must speak TLS there. Give --tls-cert and --tls-key, or --behind-proxy if a proxy in front speaks it.`,
    );
  }
  return { tls, loopbackOnly: isLoopback(host) && !behindProxy };
}
