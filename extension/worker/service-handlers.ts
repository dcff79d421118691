import { ENDPOINTS, type EndpointName, type InputOf } from '@shared/api/endpoints';
import { idsOf } from '@shared/claims/catalogue';
import * as z from 'zod';
import { handle } from '../messages/handler';
import { enqueue } from './outbox';
import { readService } from './replies';
import { callService } from './service';
import { signOut, startSession } from './session';
import { remember } from './store';

/** The input is checked against its endpoint's own schema on the way out. */
const call = z.object({ name: z.enum(idsOf(ENDPOINTS)), input: z.custom<InputOf<EndpointName>>() });

export const serviceHandlers = {
  callService: handle(['panel'], call, ({ name, input }) => callService(name, input)),
  readService: handle(['panel'], call.extend({ key: z.string().optional() }), ({ name, input, key }) =>
    readService(name, input, key),
  ),
  enqueue: handle(['panel'], call, ({ name, input }) => enqueue(name, input)),

  setServiceUrl: handle(
    ['panel'],
    z.url({ protocol: /^https?$/, error: 'Write the address as http://127.0.0.1:8471.' }),
    async (url) => {
      await remember('serviceUrl', url.replace(/\/+$/, ''));
    },
  ),
  signIn: handle(['panel'], ENDPOINTS.signIn.input, async (input) => startSession(await callService('signIn', input))),
  setUp: handle(['panel'], ENDPOINTS.setUp.input, async (input) => startSession(await callService('setUp', input))),
  signOut: handle(['panel'], z.unknown(), signOut),
};
