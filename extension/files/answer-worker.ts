import { idsOf } from '@shared/vocabulary/catalogue';
import browser, { type Runtime } from 'webextension-polyfill';
import * as z from 'zod';
import { wrap } from '../messages/answer';
import { JOBS, runJob } from './jobs';

/** The worker has checked what each job is given. */
const request = z.object({ to: z.literal('offscreen'), job: z.enum(idsOf(JOBS)), given: z.unknown() });

/** An idle reader closes itself, and the text that it remembers goes with it. */
const IDLE_MS = 5 * 60_000;
let reading = 0;
let idle: ReturnType<typeof setTimeout> | undefined;

/** The offscreen document's listener. Content scripts' messages reach it too, and get no answer. */
export function answerWorker(message: unknown, sender: Runtime.MessageSender) {
  const isWorker = sender.id === browser.runtime.id && !sender.tab && sender.url?.startsWith(`${location.origin}/`);
  const parsed = isWorker ? request.safeParse(message) : undefined;
  if (!parsed?.success) return undefined;
  reading++;
  clearTimeout(idle);
  return wrap(() => runJob(parsed.data.job, parsed.data.given)).finally(() => {
    if (--reading === 0) idle = setTimeout(close, IDLE_MS);
  });
}
