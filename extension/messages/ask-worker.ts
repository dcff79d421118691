import { browser } from 'wxt/browser';
import type * as z from 'zod';
import type { Handlers } from '../worker/handlers';
import { type Answer, unwrap } from './answer';

type Reply<Name extends keyof Handlers> = Awaited<ReturnType<Handlers[Name]['run']>>;

/** Sends the worker one of the messages in `worker/handlers.ts`, waking it if it sleeps. */
export async function askWorker<Name extends keyof Handlers>(
  name: Name,
  data: z.input<Handlers[Name]['schema']>,
): Promise<Reply<Name>> {
  const answer: Answer<Reply<Name>> = await browser.runtime.sendMessage({ to: 'worker', name, data });
  return unwrap(answer);
}
