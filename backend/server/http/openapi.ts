import { type Endpoint, splitRoute } from '@shared/api/endpoint';
import { ENDPOINTS } from '@shared/api/endpoints';
import { webhookMessage, webhookReceipt } from '@shared/api/webhooks';
import * as z from 'zod';
import { MAX_DELIVERY_KEY_LENGTH } from '../../platform/database/deliveries';

const json = (schema: z.ZodType, io: 'input' | 'output') => ({
  'application/json': { schema: z.toJSONSchema(schema, { io, unrepresentable: 'any' }) },
});

const REFUSED = {
  description: 'Refused; `error` names the cause',
  content: json(z.object({ error: z.string() }), 'output'),
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'A repeat under the same key changes nothing. With another route or body it is refused with 409',
  schema: { type: 'string', maxLength: MAX_DELIVERY_KEY_LENGTH },
};

function describe(operationId: string, spec: Endpoint) {
  const { method, pathFields } = splitRoute(spec);
  const fields = Object.entries<z.ZodType>(spec.input.shape);
  const inUrl = ([name]: [string, z.ZodType]) => method === 'GET' || pathFields.includes(name);
  const body = z.object(Object.fromEntries(fields.filter((field) => !inUrl(field))));
  const parameters = fields.filter(inUrl).map(([name, schema]) => ({
    name,
    in: pathFields.includes(name) ? 'path' : 'query',
    required: !schema.safeParse(undefined).success,
    ...json(schema, 'input')['application/json'],
  }));
  return {
    operationId,
    summary: spec.summary,
    description: spec.who === 'anyone' ? 'Needs no sign-in.' : `For: ${spec.who.join(', ')}.`,
    security: spec.who === 'anyone' ? [] : [{ session: [] }],
    parameters: method === 'POST' && spec.who !== 'anyone' ? [...parameters, IDEMPOTENCY_KEY] : parameters,
    ...(method === 'POST' && { requestBody: { content: json(body, 'input') } }),
    responses: { 200: { description: 'Done', content: json(spec.output, 'output') }, '4XX': REFUSED },
  };
}

const text = (name: string, where: string, description: string) => ({
  name,
  in: where,
  required: true,
  description,
  schema: { type: 'string' },
});

const describeWebhook = () => ({
  operationId: 'webhook',
  summary: 'A claim or a late verdict from a hospital system, signed by the Standard Webhooks scheme',
  description: 'Amounts here are rupees.',
  security: [],
  parameters: [
    text('sender', 'path', "The sender's id, from the admin"),
    text('webhook-id', 'header', 'Unique to this message, and the same on every retry of it'),
    text('webhook-timestamp', 'header', "Unix seconds, within five minutes of the service's clock"),
    text('webhook-signature', 'header', '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`'),
  ],
  requestBody: { required: true, content: json(webhookMessage, 'input') },
  responses: { 200: { description: 'Done, now or before', content: json(webhookReceipt, 'output') }, '4XX': REFUSED },
});

export function openApiDocument() {
  const paths: Record<string, Record<string, unknown>> = {
    '/webhooks/{sender}': { post: describeWebhook() },
    '/events': {
      get: {
        operationId: 'events',
        summary: "The desk's events, as server-sent events. `Last-Event-ID` resumes with no gap or repeat",
        security: [{ session: [] }],
        responses: { 200: { description: 'An open stream', content: { 'text/event-stream': {} } }, '4XX': REFUSED },
      },
    },
  };
  for (const [name, spec] of Object.entries<Endpoint>(ENDPOINTS)) {
    const { method, path } = splitRoute(spec);
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(name, spec) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'ClaimShield', version: '1', description: 'Amounts are whole paise. Dates are YYYY-MM-DD.' },
    paths,
    components: { securitySchemes: { session: { type: 'http', scheme: 'bearer' } } },
  };
}
