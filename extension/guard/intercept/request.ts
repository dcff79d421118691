import type { Part } from '../attachments/picked';

/** How the two halves of the guard talk: the page's world asks, and the extension's world cancels to say no. */
export const REQUEST_EVENT = 'claimshield:request';
/** The portal's answer. The extension's world cancels one with no body to ask for the body. */
export const ANSWER_EVENT = 'claimshield:answer';

/** A request that is about to leave, as far as it matters for telling a claim from an autosave. */
export interface Outgoing {
  url: string;
  /** The names of its fields, and the values of those that name an action. Never a patient's data. */
  names: string[];
  actions: string[];
  files: number;
  /** The files and other bulky values in it. A page that was open across an update reports none. */
  parts?: Part[];
  /** Set when its answer will be reported. */
  id?: number;
}

export interface Answer {
  id: number;
  /** 0 when the request failed on the way. */
  status: number;
  body?: string;
  /** The path that answered, if it is not the one that was asked. */
  redirectedTo?: string;
}

const MAX_NAMES = 200;
const MAX_JSON = 20_000_000;
const MAX_DEPTH = 3;
const MIN_ENCODED = 200;
const BASE64_GROWTH = 4 / 3;
const ACTION = /^(?:action|intent|op|operation\w*|cmd|command|mode|status|__EVENTTARGET)$/i;
/** `isDraft: true` says what a request is, and `notifyByMessage: true` does not. */
const FLAG = /draft|auto.?save|preview|validate|submit|finali[sz]e/i;

function* entriesOf(value: unknown, depth = 0): Generator<[string, unknown]> {
  if (value instanceof FormData || value instanceof URLSearchParams) yield* value;
  else if (typeof value === 'object' && value !== null && depth < MAX_DEPTH && !ArrayBuffer.isView(value)) {
    for (const entry of Object.entries(value)) {
      yield entry;
      yield* entriesOf(entry[1], depth + 1);
    }
  }
}

function parse(body: string): unknown {
  try {
    return JSON.parse(body.slice(0, MAX_JSON));
  } catch {
    return new URLSearchParams(body.slice(0, MAX_JSON));
  }
}

function partsOf(value: unknown): Part[] {
  if (value instanceof Blob) return [{ name: value instanceof File ? value.name : '', size: value.size }];
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return [{ name: '', size: value.byteLength }];
  return typeof value === 'string' && value.length > MIN_ENCODED ? [{ size: value.length / BASE64_GROWTH }] : [];
}

export function describeRequest(url: string, body: unknown): Outgoing {
  const parts = typeof body === 'string' ? [] : partsOf(body);
  const request: Outgoing = { url, names: [], actions: [], files: body instanceof File ? 1 : 0, parts };
  for (const [name, value] of entriesOf(typeof body === 'string' ? parse(body) : body)) {
    parts.push(...partsOf(value));
    if (value instanceof File && value.size > 0) request.files++;
    if (typeof value === 'string' && ACTION.test(name)) request.actions.push(value.slice(0, 100));
    if (value === true && FLAG.test(name)) request.actions.push(name);
    if (request.names.push(name) >= MAX_NAMES) break;
  }
  return request;
}
