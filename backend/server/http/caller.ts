import type { HttpBindings } from '@hono/node-server';
import type { Person } from '@shared/api/people';
import type { Context } from 'hono';
import type { Ledger } from '../../platform/database/ledger';
import { holderOf } from '../../platform/people/sessions';

export interface Caller {
  address: string;
  token: string;
  /** Whose token it is, if anyone's. */
  person?: Person;
}

export interface AppEnv {
  Bindings: Partial<HttpBindings>;
  Variables: { caller: Caller };
}

export type Exchange = Context<AppEnv>;

export async function identify({ req, env }: Exchange, ledger: Ledger, behindProxy: boolean): Promise<Caller> {
  // A caller can write anything in this header. Only its last address, which the proxy adds, is believed.
  const forwarded = behindProxy && req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
  const address = forwarded || (env?.incoming?.socket.remoteAddress ?? '');
  const token = req.header('authorization')?.replace(/^Bearer\s*/i, '') ?? '';
  return { address, token, person: token ? await holderOf(ledger, token) : undefined };
}
