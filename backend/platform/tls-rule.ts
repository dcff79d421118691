import { isLoopback } from '@shared/api/address';
import { InputError } from '@shared/input-error';

/** The servers that are given patients' words, each by its name in `CLAIMSHIELD_ALLOW_INSECURE`. */
const SETTINGS = { database: 'DATABASE_URL', hindsight: 'HINDSIGHT_URL', model: 'CLAIMSHIELD_MODEL_URL' };
export type Server = keyof typeof SETTINGS;

/** Whether this server must be reached over TLS with a verified certificate: off this computer, unless the admin opts out. */
export function needsTls(server: Server, host: string, env: NodeJS.ProcessEnv): boolean {
  const excused = env.CLAIMSHIELD_ALLOW_INSECURE?.toLowerCase().split(/[\s,]+/) ?? [];
  return !isLoopback(host.toLowerCase()) && !excused.includes(server);
}

export const insecure = (server: Server, host: string, cure: string) =>
  new InputError(
    `${SETTINGS[server]} names another computer (${host}), so it needs TLS with a checked certificate. ${cure} ` +
      `On a network that you trust, set CLAIMSHIELD_ALLOW_INSECURE=${server} to do without.`,
  );

/** Refuses a web address that breaks the rule, before anything is sent to it. */
export function refuseInsecureUrl(server: Server, url: string, env: NodeJS.ProcessEnv): void {
  // What is no address is never called, and its own check says so.
  if (!URL.canParse(url)) return;
  const { protocol, hostname } = new URL(url);
  if (!hostname || !needsTls(server, hostname, env)) return;
  if (protocol !== 'https:') throw insecure(server, hostname, 'Begin it with https://.');
  if (env.NODE_TLS_REJECT_UNAUTHORIZED === '0') {
    throw insecure(
      server,
      hostname,
      'Unset NODE_TLS_REJECT_UNAUTHORIZED, and name your own authority in NODE_EXTRA_CA_CERTS.',
    );
  }
}
