import { isLoopback, withoutLastSlash } from '@shared/api/address';
import { ENDPOINTS, type EndpointName, type InputOf } from '@shared/api/endpoints';
import { idsOf } from '@shared/vocabulary/catalogue';
import * as z from 'zod';
import { handle } from '../../messages/handler';
import { portalOrigin, webAddress } from '../../messages/managed-policy';
import { enqueue, tryAgain } from '../outbox';
import { switchOff, switchOn } from '../portals';
import { readService } from '../replies';
import { callService, setServiceUrl } from '../service';
import { signOut, startSession } from '../session';
import { remember, setting } from '../store/store';

/** The input is checked against its endpoint's own schema on the way out. */
const call = z.object({ name: z.enum(idsOf(ENDPOINTS)), input: z.custom<InputOf<EndpointName>>() });

const serviceAddress = webAddress.refine(
  (url) => new URL(url).protocol === 'https:' || isLoopback(new URL(url).hostname),
  'A service on another computer needs an address that starts with https://, or passwords would travel in the clear.',
);

/** Each way of signing in also tells the service which PC this is. */
const signInBy =
  <Name extends 'signIn' | 'signInWithCode' | 'signInWithPin'>(name: Name) =>
  async (input: InputOf<Name> & object) =>
    startSession(await callService(name, { ...input, pcToken: await setting('pcToken') }));

export const serviceHandlers = {
  callService: handle(['panel'], call, ({ name, input }) => callService(name, input)),
  readService: handle(['panel'], call.extend({ key: z.string().optional() }), ({ name, input, key }) =>
    readService(name, input, key),
  ),
  enqueue: handle(['panel'], call, ({ name, input }) => enqueue(name, input)),
  switchOnPortal: handle(['panel'], portalOrigin, switchOn),
  switchOffPortal: handle(['panel'], portalOrigin, switchOff),
  tryAgain: handle(['panel'], z.int(), tryAgain),

  setServiceUrl: handle(['panel'], serviceAddress, (url) => setServiceUrl(withoutLastSlash(url))),
  setUp: handle(['panel'], ENDPOINTS.setUp.input, async (input) => startSession(await callService('setUp', input))),
  signIn: handle(['panel'], ENDPOINTS.signIn.input, signInBy('signIn')),
  signInWithCode: handle(['panel'], ENDPOINTS.signInWithCode.input, signInBy('signInWithCode')),
  signInWithPin: handle(['panel'], ENDPOINTS.signInWithPin.input, signInBy('signInWithPin')),
  signOut: handle(['panel'], z.unknown(), signOut),

  pairPc: handle(['panel'], ENDPOINTS.pairPc.input, async (input) => {
    await remember('pcToken', (await callService('pairPc', input)).pcToken);
  }),
  thisPc: handle(['panel'], z.null(), async () => callService('thisPc', { pcToken: await setting('pcToken') })),
};
