import * as z from 'zod';

export const ROLES = {
  clerk: { name: 'Clerk' },
  supervisor: { name: 'Supervisor' },
  investigator: { name: 'Investigator' },
  admin: { name: 'Admin' },
};
export type Role = keyof typeof ROLES;

export const DESK_STAFF: Role[] = ['clerk', 'supervisor'];
export const SUPERVISOR: Role[] = ['supervisor'];
export const ADMIN: Role[] = ['admin'];
export const SIGNED_IN: Role[] = ['clerk', 'supervisor', 'investigator', 'admin'];

/**
 * One call to the service. The service's routes and rights, its OpenAPI document and the extension's client are all
 * made from these. Fields of `input` named in the path travel there, and the rest in the query of a `GET` or the JSON
 * body of a `POST`.
 */
export interface Endpoint {
  route: `${'GET' | 'POST'} /${string}`;
  summary: string;
  who: Role[] | 'anyone';
  input: z.ZodObject;
  output: z.ZodType;
  /** Raises the limit on the request's size. */
  maxBytes?: number;
  /** It waits on a language model or a download, so the caller waits longer. */
  isSlow?: true;
}

export const endpoint = <Spec extends Endpoint>(spec: Spec) => spec;

export const nothing = z.object({});
export const file = z.object({ base64: z.string() });

export function splitRoute({ route }: Endpoint) {
  const [method, path] = route.split(' ') as ['GET' | 'POST', string];
  return { method, path, pathFields: [...path.matchAll(/\{(\w+)\}/g)].map(([, field]) => field as string) };
}
