import { type Endpoint, splitRoute } from '@shared/api/endpoint';
import { ENDPOINTS } from '@shared/api/endpoints';
import * as z from 'zod';

const json = (schema: z.ZodType, io: 'input' | 'output') => ({
  'application/json': { schema: z.toJSONSchema(schema, { io, unrepresentable: 'any' }) },
});

const REFUSED = {
  description: 'Refused; `error` names the cause',
  content: json(z.object({ error: z.string() }), 'output'),
};

function describe(operationId: string, spec: Endpoint) {
  const { method, pathFields } = splitRoute(spec);
  const fields = Object.entries<z.ZodType>(spec.input.shape);
  const inUrl = ([name]: [string, z.ZodType]) => method === 'GET' || pathFields.includes(name);
  const body = z.object(Object.fromEntries(fields.filter((field) => !inUrl(field))));
  return {
    operationId,
    summary: spec.summary,
    description: spec.who === 'anyone' ? 'Needs no sign-in.' : `For: ${spec.who.join(', ')}.`,
    security: spec.who === 'anyone' ? [] : [{ session: [] }],
    parameters: fields.filter(inUrl).map(([name, schema]) => ({
      name,
      in: pathFields.includes(name) ? 'path' : 'query',
      required: !schema.safeParse(undefined).success,
      ...json(schema, 'input')['application/json'],
    })),
    ...(method === 'POST' && { requestBody: { content: json(body, 'input') } }),
    responses: { 200: { description: 'Done', content: json(spec.output, 'output') }, '4XX': REFUSED },
  };
}

export function openApiDocument() {
  const paths: Record<string, Record<string, unknown>> = {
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
