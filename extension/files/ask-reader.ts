import browser from 'webextension-polyfill';
import { type Answer, unwrap } from '../messages/answer';
import { type Jobs, runJob } from './jobs';

/** Chromium stops a worker that has called nothing for 30 seconds, and a long scan takes more. */
const KEEP_AWAKE_MS = 20_000;

/** Only one offscreen document may exist, so files attached together share one opening. */
let opening: Promise<void> | undefined;

async function openReader(): Promise<void> {
  if (await browser.offscreen.hasDocument()) return;
  await browser.offscreen.createDocument({
    url: '/offscreen.html',
    reasons: ['WORKERS'],
    justification: 'Reads attached PDFs and scans on this computer, to tell which documents a packet holds.',
  });
}

async function askOffscreen(job: keyof Jobs, given: unknown): Promise<unknown> {
  opening ??= openReader().finally(() => {
    opening = undefined;
  });
  await opening;
  const answer: Answer<unknown> = await browser.runtime.sendMessage({ to: 'offscreen', job, given });
  return unwrap(answer);
}

/** Has a job done in the background: in an offscreen document, or in Firefox in the background page itself. */
export async function askReaderTo<Job extends keyof Jobs>(job: Job, given: Parameters<Jobs[Job]>[0]) {
  const awake = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  try {
    return (await (browser.offscreen ? askOffscreen : runJob)(job, given)) as Awaited<ReturnType<Jobs[Job]>>;
  } finally {
    clearInterval(awake);
  }
}
