import type { HttpBindings } from '@hono/node-server';
import { type Endpoint, SIGNED_IN, splitRoute } from '@shared/api/endpoint';
import { ENDPOINTS, type EndpointName } from '@shared/api/endpoints';
import { describeIssues } from '@shared/api/issues';
import { dayOf } from '@shared/claims/dates';
import { InputError } from '@shared/input-error';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { streamSSE } from 'hono/streaming';
import { admit } from '../people/sessions';
import { Refusal } from '../refusal';
import type { Service } from '../service';
import { openApiDocument } from './openapi';
import type { OpenCall, SignedCall } from './route';
import { ROUTES } from './routes';
import { isExtension, refuseWebPages } from './web-pages';

const MAX_BODY_BYTES = 2_000_000;

type Request = Context<{ Bindings: Partial<HttpBindings> }>;

const tokenOf = ({ req }: Request) => req.header('authorization')?.replace(/^Bearer /, '') ?? '';

async function readInput({ req }: Request, spec: Endpoint) {
  const given = req.method === 'GET' ? req.query() : parseBody(await req.text());
  const parsed = spec.input.safeParse({ ...given, ...req.param() });
  if (!parsed.success) throw new Refusal(400, describeIssues(parsed.error));
  return parsed.data;
}

function parseBody(text: string): object {
  try {
    return text ? JSON.parse(text) : {};
  } catch {
    throw new Refusal(400, 'The body is not valid JSON.');
  }
}

async function callOf(request: Request, spec: Endpoint, service: Service): Promise<OpenCall<unknown>> {
  const { ledger } = service;
  const token = tokenOf(request);
  const person = spec.who === 'anyone' ? null : await admit(ledger, token, spec.who);
  const address = request.env?.incoming?.socket.remoteAddress ?? '';
  const call = { input: await readInput(request, spec), service, db: ledger.db, today: dayOf(ledger.now()), address };
  if (!person) return call;
  const deliveryKey = request.req.header('idempotency-key');
  const signed: SignedCall<unknown> = {
    ...call,
    person,
    token,
    write: (work) => ledger.write(person, work, deliveryKey),
  };
  return signed;
}

export function createApp(service: Service, { loopbackOnly = true } = {}) {
  const app = new Hono<{ Bindings: Partial<HttpBindings> }>();

  app.use(({ req }, next) => {
    refuseWebPages(req.raw, loopbackOnly);
    return next();
  });
  app.use(cors({ origin: (origin) => (isExtension(origin) ? origin : null), maxAge: 7200 }));

  for (const [name, spec] of Object.entries<Endpoint>(ENDPOINTS)) {
    const { method, path } = splitRoute(spec);
    // The table of routes is checked against the endpoints where it is declared; here they are all alike.
    const route = ROUTES[name as EndpointName] as (call: OpenCall<unknown>) => Promise<object>;
    const maxSize = spec.maxBytes ?? MAX_BODY_BYTES;
    const onError = () => {
      throw new Refusal(413, `The request is larger than the limit of ${maxSize / 1_000_000} MB.`);
    };
    app.on(method, path.replace(/\{(\w+)\}/g, ':$1'), bodyLimit({ maxSize, onError }), async (request) =>
      request.json(await route(await callOf(request, spec, service))),
    );
  }

  app.get('/events', async (request) => {
    const token = tokenOf(request);
    const person = await admit(service.ledger, token, SIGNED_IN);
    const after = Number.parseInt(request.req.header('last-event-id') ?? '', 10);
    return streamSSE(
      request,
      async (stream) => {
        const left = new AbortController();
        stream.onAbort(() => left.abort());
        for await (const event of service.events.follow(person, Number.isNaN(after) ? null : after, left.signal)) {
          if ('topic' in event) await stream.writeSSE({ id: `${event.seq}`, data: JSON.stringify(event) });
          else {
            await admit(service.ledger, token, SIGNED_IN);
            await stream.writeSSE({ id: `${event.seq}`, event: 'alive', data: '' });
          }
        }
      },
      async () => {},
    );
  });

  app.get('/openapi.json', (request) => request.json(openApiDocument()));

  app.notFound((request) => request.json({ error: 'No such route. /openapi.json lists them.' }, 404));
  app.onError((error, request) => {
    if (error instanceof InputError) {
      return request.json({ error: error.message }, error instanceof Refusal ? error.status : 400);
    }
    // The message of an unexpected error may quote a claim, so only its kind and place are logged.
    service.log.error({ route: request.req.routePath, kind: error.name, at: error.stack?.match(/^\s+at .*/gm) });
    return request.json({ error: 'The service failed, and nothing was changed. Its log says where.' }, 500);
  });
  return app;
}
