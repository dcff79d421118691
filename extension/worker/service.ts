import { type Endpoint, splitRoute } from '@shared/api/endpoint';
import { ENDPOINTS, type EndpointName, type InputOf, type OutputOf } from '@shared/api/endpoints';
import type { Session } from '@shared/api/people';
import { FIRST_VERSION, VERSION_HEADER } from '@shared/api/version';
import { markersAdded } from '@shared/privacy/identifier/identifier';
import { describeIssues } from '@shared/schema/issues';
import { DeskError } from '../messages/answer';
import { managedPolicy } from '../messages/managed-policy';
import { tellPanels } from '../messages/news';
import { forgetSession } from './forget';
import { currentSession, remember, type Settings, serviceUrl, setting, store } from './store/store';
import { mismatchWith, ownVersion } from './store/version';

/** A server that is switched off refuses nothing, so once it is known to be away, a clerk does not wait on it. */
const TIMEOUT_MS = { usual: 20_000, large: 300_000, away: 2_000 };

/** A write waits out this status for as long as it lasts, and so it must a mismatch of versions. */
const UNAVAILABLE = 503;

/** Every call notes these, and each write wakes the panels' live queries. */
export async function rememberIfChanged<Name extends 'online' | 'serviceVersion'>(
  name: Name,
  value: Settings[Name],
): Promise<void> {
  if ((await setting(name)) !== value) await remember(name, value);
}

/** The service of 0.1.0 would carry out a call that it only half understands, so it is first asked what it is. */
export async function checkServiceVersion(): Promise<void> {
  const version = await setting('serviceVersion');
  if (!version || mismatchWith(version)) await callService('health', {});
}

export const headersFor = (session: Session | null) => ({
  [VERSION_HEADER]: ownVersion(),
  ...(session && { authorization: `Bearer ${session.token}` }),
});

/** Checks an input against its endpoint, which also redacts it, and tells the clerk what was taken out. */
export function prepare(name: EndpointName, input: unknown): Record<string, unknown> {
  const parsed = ENDPOINTS[name].input.safeParse(input);
  if (!parsed.success) throw new DeskError(describeIssues(parsed.error));
  const markers = markersAdded(input, parsed.data);
  if (markers.length > 0) tellPanels({ type: 'redacted', markers });
  return parsed.data;
}

function requestFor(spec: Endpoint, input: Record<string, unknown>) {
  const { method, path, pathFields } = splitRoute(spec);
  const rest = Object.entries(input).filter(([field, value]) => !pathFields.includes(field) && value !== undefined);
  const filled = path.replace(/\{(\w+)\}/g, (_, field) => encodeURIComponent(String(input[field])));
  if (method === 'POST') return { method, path: filled, body: JSON.stringify(Object.fromEntries(rest)) };
  return { method, path: `${filled}?${new URLSearchParams(rest.map(([field, value]) => [field, String(value)]))}` };
}

interface Delivery {
  session?: Session;
  key?: string;
}

/** One call to the service, as whoever is signed in. Fails with trouble `offline` when it cannot be reached. */
export async function callService<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  delivery: Delivery = {},
): Promise<OutputOf<Name>> {
  const spec: Endpoint = ENDPOINTS[name];
  const session = spec.who === 'anyone' ? null : (delivery.session ?? (await currentSession()));
  if (spec.who !== 'anyone' && !session) throw new DeskError('Sign in first.', 'signed_out');

  const { path, ...request } = requestFor(spec, prepare(name, input));
  if (request.method === 'POST') await checkServiceVersion();
  const base = await serviceUrl();
  const isAway = name !== 'health' && !delivery.session && (await setting('online')) === false;
  const response = await fetch(base + path, {
    ...request,
    headers: {
      'content-type': 'application/json',
      ...headersFor(session),
      ...(delivery.key && { 'idempotency-key': delivery.key }),
    },
    signal: AbortSignal.timeout(TIMEOUT_MS[spec.maxBytes || spec.isSlow ? 'large' : isAway ? 'away' : 'usual']),
  }).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (!response || !body) {
    await rememberIfChanged('online', false);
    throw new DeskError(
      `The ClaimShield service at ${base} does not answer. Start it, or ask whoever runs it.`,
      'offline',
    );
  }

  // A failure that names no version may be a proxy's.
  const version =
    response.headers.get(VERSION_HEADER) ?? (response.ok ? FIRST_VERSION : await setting('serviceVersion'));
  const mismatch = version && mismatchWith(version);
  if (version) await rememberIfChanged('serviceVersion', version);
  await rememberIfChanged('online', !mismatch);
  if (mismatch) throw new DeskError(`${mismatch.words} This works again once they match.`, 'offline', UNAVAILABLE);

  if (response.status === 401 && session) {
    await forgetSession(session);
    throw new DeskError(body.error, 'signed_out');
  }
  // A busy or failing service has changed nothing, so such a call may be tried again, as when it is away.
  const passing = response.status >= 500 || (response.status === 429 && session);
  if (!response.ok) throw new DeskError(body.error, passing ? 'offline' : 'refused', response.status);
  const parsed = spec.output.safeParse(body);
  if (!parsed.success) throw new DeskError(`The service's answer could not be read. ${describeIssues(parsed.error)}`);
  return parsed.data as OutputOf<Name>;
}

export async function setServiceUrl(url: string): Promise<void> {
  if (url !== (await serviceUrl())) await store.settings.delete('serviceVersion');
  await remember('serviceUrl', url);
}

/** The first read of a policy can take seconds, so its address is copied to where every call already looks. */
export async function applyPolicy(): Promise<void> {
  const preset = (await managedPolicy()).serviceUrl;
  if (preset) await setServiceUrl(preset);
}
