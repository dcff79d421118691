import browser from 'webextension-polyfill';
import { type Answer, unwrap } from '../messages/answer';
import type { Attachment, ReadAttachment } from './attachment';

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

async function askOffscreen(attachment: Attachment): Promise<ReadAttachment> {
  opening ??= openReader().finally(() => {
    opening = undefined;
  });
  await opening;
  const answer: Answer<ReadAttachment> = await browser.runtime.sendMessage({ to: 'offscreen', attachment });
  return unwrap(answer);
}

/** Has a file read in the background: in an offscreen document, or in Firefox in the background page itself. */
export async function askReader(attachment: Attachment): Promise<ReadAttachment> {
  const awake = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  try {
    if (browser.offscreen) return await askOffscreen(attachment);
    return await (await import('./read-attachment')).readAttachment(attachment);
  } finally {
    clearInterval(awake);
  }
}
