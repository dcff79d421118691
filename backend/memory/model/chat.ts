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

const Completion = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string() }), finish_reason: z.string().nullish() })),
});

export interface Request {
  task: string;
  material: string;
  maxTokens: number;
  timeoutMs: number;
}

/** One question and its answer. It is never retried: a clerk is waiting, and has a draft already. */
export async function chat(endpoint: Endpoint, request: Request): Promise<{ ok: true; text: string } | Fallback> {
  const signal = AbortSignal.timeout(request.timeoutMs);
  try {
    const response = await fetch(`${endpoint.url}/chat/completions`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(endpoint.key && { Authorization: `Bearer ${endpoint.key}` }) },
      body: JSON.stringify({
        model: endpoint.model,
        messages: [
          { role: 'system', content: request.task },
          { role: 'user', content: request.material },
        ],
        temperature: 0,
        max_tokens: request.maxTokens,
      }),
      // Claim text goes to the address that was set, and nowhere that it points on to.
      redirect: 'error',
      signal,
    });
    const body = response.body ? await getStream(response.body, { maxBuffer: MAX_REPLY_BYTES }) : '';
    return response.ok ? answerIn(body) : refusalOf(response.status);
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

function refusalOf(status: number): Fallback {
  if (status === 429) return fallback('rate_limited', 'The language model is over its limit. Try again in a minute.');
  const cure = status === 401 || status === 403 ? 'CLAIMSHIELD_MODEL_KEY' : 'CLAIMSHIELD_MODEL and that server';
  return fallback('refused', `The language model answered with error ${status}. Check ${cure}.`);
}

function answerIn(body: string): { ok: true; text: string } | Fallback {
  try {
    const [choice] = Completion.parse(JSON.parse(body)).choices;
    if (choice?.finish_reason === 'length') return fallback('nonsense', "The language model's reply was cut short.");
    // Some models put their reasoning before the answer.
    const text = choice?.message.content.split('</think>').at(-1)?.trim();
    return text ? { ok: true, text } : fallback('nonsense', "The language model's reply was empty.");
  } catch {
    return fallback('nonsense', "The language model's reply could not be read.");
  }
}
