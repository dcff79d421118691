import browser from 'webextension-polyfill';
import type * as z from 'zod';
import { type Answer, unwrap } from './answer';

// biome-ignore lint/suspicious/noEmptyInterface: the worker fills it in, so that no sender imports the worker.
export interface Handlers {}

type Reply<Name extends keyof Handlers> = Awaited<ReturnType<Handlers[Name]['run']>>;

/** Sends the worker one of the messages in `worker/handlers`, waking it if it sleeps. */
export async function askWorker<Name extends keyof Handlers>(
  name: Name,
  data: z.input<Handlers[Name]['schema']>,
): Promise<Reply<Name>> {
  const answer: Answer<Reply<Name>> = await browser.runtime.sendMessage({ to: 'worker', name, data });
  return unwrap(answer);
}
