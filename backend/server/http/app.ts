import { type Endpoint, splitRoute } from '@shared/api/endpoint';
import { ENDPOINTS, type EndpointName } from '@shared/api/endpoints';
import type { Person } from '@shared/api/people';
import { VERSION_HEADER } from '@shared/api/version';
import { webhookMessage } from '@shared/api/webhooks';
import { InputError } from '@shared/input-error';
import { dayOf } from '@shared/text/dates';
import canonicalize from 'canonicalize';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { loadPayers } from '../../desk/payers/known-payers';
import type { OpenCall, SignedCall } from '../../platform/calls/route';
import { type Delivery, earlierDelivery, MAX_DELIVERY_KEY_LENGTH } from '../../platform/database/deliveries';
import { explained, StorageFault } from '../../platform/database/storage-fault';
import { keyedHash } from '../../platform/folder/keys';
import { admit } from '../../platform/people/sessions';
import { Refusal, TooOften } from '../../platform/refusal';
import { gateCall } from '../../privacy/gate-call';
import type { Service } from '../service/service';
import { authenticate, receive } from '../webhooks/receive';
import { checked, parseBody, readBody } from './body';
import { logCalls } from './call-log';
import { type AppEnv, type Exchange, identify } from './caller';
import { streamEvents } from './event-stream';
import { extensionDownload } from './extension-download';
import { handOver, isLong, Unanswered } from './hand-over';
import { matchVersion } from './match-version';
import { openApiDocument } from './openapi';
import { CALLS_A_MINUTE, rateLimit } from './rate-limit';
import { ROUTES } from './routes';
import { isExtension, refuseWebPages } from './web-pages';

async function deliveryOf({ req }: Exchange, { ledger, keys }: Service, personId: string, body: object) {
  const given = req.header('idempotency-key');
  if (!given || req.method !== 'POST') return undefined;
  if (given.length > MAX_DELIVERY_KEY_LENGTH) {
    throw new Refusal(400, `An Idempotency-Key has at most ${MAX_DELIVERY_KEY_LENGTH} characters.`);
  }
  const request = keyedHash(keys, 'delivery', `${req.path} ${canonicalize(body)}`);
  const delivery: Delivery = { key: `${personId}:${given}`, request };
  // Asked here as well as in the write, as some routes keep no answer.
  await earlierDelivery(ledger.db, delivery);
  return delivery;
}

async function callOf(exchange: Exchange, spec: Endpoint, service: Service, person: Person | null, given: object) {
  const { req } = exchange;
  const { caller } = exchange.var;
  const { ledger } = service;
  const input = checked(spec.input, { ...given, ...req.param() });
  const call = { input, service, db: ledger.db, today: dayOf(ledger.now()), address: caller.address };
  if (!person) return call;

  const delivery = await deliveryOf(exchange, service, person.id, given);
  const gated = await gateCall(ledger.db, service.keys, spec, input);
  const write: SignedCall<unknown>['write'] = (work) =>
    ledger.write(
      person,
      async (change) => {
        await gated.confirm?.(change.db);
        return work(change);
      },
      delivery,
    );
  const signed: SignedCall<unknown> = { ...call, input: gated.input, person, token: caller.token, delivery, write };
  return signed;
}

function answerFailure(failure: Error, exchange: Exchange, { log }: Service): Response {
  const error = explained(failure);
  if (error instanceof StorageFault) {
    log.error({ route: exchange.req.routePath, cause: error.message }, 'storage failed');
    return exchange.json({ error: error.message }, error.status);
  }
  if (error instanceof Unanswered) {
    log.error({ route: exchange.req.routePath, ending: error.ending }, 'no answer');
    return exchange.json({ error: error.message }, 500);
  }
  if (error instanceof TooOften) exchange.header('retry-after', `${error.waitSeconds}`);
  if (error instanceof InputError) {
    return exchange.json({ error: error.message }, error instanceof Refusal ? error.status : 400);
  }
  // The message of an unexpected error may quote a claim, so only its kind and place are logged.
  const { name: kind, code, stack } = error as NodeJS.ErrnoException;
  log.error({ route: exchange.req.routePath, kind, code, at: stack?.match(/^\s+at .*/gm) }, 'failed');
  return exchange.json({ error: 'The service failed, and nothing was changed. Its log says where.' }, 500);
}

export function createApp(
  service: Service,
  { loopbackOnly = true, behindProxy = false, callsAMinute = CALLS_A_MINUTE, handsOver = true } = {},
) {
  const app = new Hono<AppEnv>();
  const countCall = rateLimit(callsAMinute, service.ledger.now);

  app.use(logCalls(service.log));
  app.use((exchange, next) => {
    exchange.header('cache-control', 'no-store');
    exchange.header('x-content-type-options', 'nosniff');
    return next();
  });
  // Before web pages are refused, so that a link in a mail or on the intranet can lead here.
  app.route('/', extensionDownload);
  app.use((exchange, next) => {
    refuseWebPages(exchange.req.raw, loopbackOnly);
    return next();
  });
  app.use(
    cors({ origin: (origin) => (isExtension(origin) ? origin : null), exposeHeaders: [VERSION_HEADER], maxAge: 7200 }),
  );
  app.use(matchVersion(behindProxy));
  app.use(async (exchange, next) => {
    // PostgreSQL fails on a NUL character, which no id or filter holds.
    if (exchange.req.url.includes('%00')) throw new Refusal(400, 'The address holds a NUL character.');
    const caller = await identify(exchange, service.ledger, behindProxy);
    countCall(caller.person?.id ?? caller.address);
    exchange.set('caller', caller);
    if (exchange.req.path !== '/health') await loadPayers(service.ledger.db);
    await next();
  });

  for (const [name, spec] of Object.entries(ENDPOINTS) as [EndpointName, Endpoint][]) {
    const { method, path } = splitRoute(spec);
    // The table of routes is checked against the endpoints where it is declared; here they are all alike.
    const route = ROUTES[name] as (call: OpenCall<unknown>) => Promise<object | undefined>;
    app.on(method, path.replace(/\{(\w+)\}/g, ':$1'), async (exchange) => {
      const { req } = exchange;
      // Rights come first, so that nothing of a stranger's body is read.
      const person = spec.who === 'anyone' ? null : admit(exchange.var.caller.person, spec.who);
      const body = method === 'POST' ? await readBody(req.raw, spec.maxBytes) : null;
      if (body && handsOver && (await isLong(name, body, service))) {
        const { status, answer } = await handOver(req.raw, body, service);
        return exchange.body(answer, status as ContentfulStatusCode, { 'content-type': 'application/json' });
      }
      const call = await callOf(exchange, spec, service, person, body ? parseBody(body) : req.query());
      return exchange.json((await route(call)) ?? {});
    });
  }

  app.get('/events', (exchange) => streamEvents(exchange, service));

  app.post('/webhooks/:sender', async (exchange) => {
    const { req } = exchange;
    const post = { senderId: req.param('sender'), headers: req.header(), body: await readBody(req.raw) };
    const sender = await authenticate(service, post);
    return exchange.json(await receive(service, sender, post, checked(webhookMessage, parseBody(post.body))));
  });

  let described: object | undefined;
  app.get('/openapi.json', (exchange) => {
    described ??= openApiDocument();
    return exchange.json(described);
  });

  app.notFound((exchange) => exchange.json({ error: 'No such route. /openapi.json lists them.' }, 404));
  app.onError((error, exchange) => answerFailure(error, exchange, service));
  return app;
}
