import browser, { type Runtime } from 'webextension-polyfill';
import * as z from 'zod';
import { wrap } from '../messages/answer';
import { attachmentSchema } from './attachment';
import { readAttachment } from './read-attachment';

const request = z.object({ to: z.literal('offscreen'), attachment: attachmentSchema });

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
  return wrap(() => readAttachment(parsed.data.attachment)).finally(() => {
    if (--reading === 0) idle = setTimeout(close, IDLE_MS);
  });
}
