/** How the two halves of the guard talk: the page's world asks, and the extension's world cancels to say no. */
export const REQUEST_EVENT = 'claimshield:request';

/** A request that is about to leave, as far as it matters for telling a claim from an autosave. */
export interface Outgoing {
  url: string;
  /** The names of its fields, and the values of those that name an action. Never a patient's data. */
  names: string[];
  actions: string[];
  files: number;
}

const MAX_NAMES = 200;
const MAX_JSON = 2_000_000;
const MAX_DEPTH = 3;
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

export function describeRequest(url: string, body: unknown): Outgoing {
  const request: Outgoing = { url, names: [], actions: [], files: body instanceof File ? 1 : 0 };
  for (const [name, value] of entriesOf(typeof body === 'string' ? parse(body) : body)) {
    if (value instanceof File && value.size > 0) request.files++;
    if (typeof value === 'string' && ACTION.test(name)) request.actions.push(value.slice(0, 100));
    if (value === true && FLAG.test(name)) request.actions.push(name);
    if (request.names.push(name) >= MAX_NAMES) break;
  }
  return request;
}
