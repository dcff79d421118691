import getStream, { MaxBufferError } from 'get-stream';
import * as z from 'zod';
import type { Endpoint } from './endpoint';

export type FallbackCause = 'slow' | 'rate_limited' | 'unreachable' | 'refused' | 'nonsense';

/** The model gave nothing usable. The caller goes on with its own text, and shows the message. */
export interface Fallback {
  ok: false;
  cause: FallbackCause;
  message: string;
}

export const fallback = (cause: FallbackCause, message: string): Fallback => ({ ok: false, cause, message });

const MAX_REPLY_BYTES = 200_000;
const MAX_CAUSE_CHARACTERS = 300;

const Completion = z.object({
  choices: z.array(
    z.object({ message: z.object({ content: z.string().nullish() }), finish_reason: z.string().nullish() }),
  ),
});

const Refusal = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform((e) => e.message)]),
});

export interface Request {
  task: string;
  material: string;
  timeoutMs: number;
}

/**
 * One question and its answer. No limit on tokens is sent, as a model may spend any number on thinking; the time and
 * the size of the reply bound it.
 */
export async function chat(endpoint: Endpoint, request: Request): Promise<{ ok: true; text: string } | Fallback> {
  const signal = AbortSignal.timeout(request.timeoutMs);
  async function post(settings: { temperature?: number }) {
    const response = await fetch(`${endpoint.url}/chat/completions`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(endpoint.key && { Authorization: `Bearer ${endpoint.key}` }) },
      body: JSON.stringify({
        model: endpoint.model,
        messages: [
          { role: 'system', content: request.task },
          { role: 'user', content: request.material },
        ],
        ...settings,
      }),
      // Claim text goes to the address that was set, and nowhere that it points on to.
      redirect: 'error',
      signal,
    });
    const body = response.body ? await getStream(response.body, { maxBuffer: MAX_REPLY_BYTES }) : '';
    return { status: response.status, body };
  }

  try {
    const first = await post({ temperature: 0 });
    // Reasoning models refuse any temperature but their own.
    const { status, body } = first.status === 400 ? await post({}) : first;
    return status < 300 ? answerIn(body) : refusalOf(status, body);
  } catch (error) {
    if (error instanceof MaxBufferError) return fallback('nonsense', "The language model's reply is too long.");
    return signal.aborted
      ? fallback('slow', `The language model did not answer in ${request.timeoutMs / 1000} seconds.`)
      : fallback(
          'unreachable',
          'The language model cannot be reached. Check CLAIMSHIELD_MODEL_URL, and its certificate.',
        );
  }
}

function refusalOf(status: number, body: string): Fallback {
  if (status === 429) return fallback('rate_limited', 'The language model is over its limit. Try again in a minute.');
  // What a server says of a wrong key may quote it.
  if (status === 401 || status === 403)
    return fallback('refused', 'The language model refused the key. Check CLAIMSHIELD_MODEL_KEY.');
  const cause = Refusal.safeParse(jsonIn(body)).data?.error.slice(0, MAX_CAUSE_CHARACTERS);
  const cure = cause ? `Its server says: ${cause}` : 'Check CLAIMSHIELD_MODEL and that server.';
  return fallback('refused', `The language model answered with error ${status}. ${cure}`);
}

function jsonIn(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return null;
  }
}

function answerIn(body: string): { ok: true; text: string } | Fallback {
  const choice = Completion.safeParse(jsonIn(body)).data?.choices[0];
  if (!choice) return fallback('nonsense', "The language model's reply could not be read.");
  if (choice.finish_reason === 'length') return fallback('nonsense', "The language model's reply was cut short.");
  // Some models put their reasoning before the answer.
  const text = choice.message.content?.split('</think>').at(-1)?.trim();
  return text ? { ok: true, text } : fallback('nonsense', "The language model's reply was empty.");
}
