import type { ClaimField } from '@shared/claims/claim';
import { mergeFrames, mergeReadings } from '@shared/reading/page/merge-frames';
import type { PointerTarget } from '@shared/reading/profile';
import type { Reading } from '@shared/reading/reading';
import type { Details } from '@shared/triage/labels';
import browser, { type Runtime } from 'webextension-polyfill';
import { unwrap } from '../messages/answer';
import type { PageReader } from './page-reader';

type Reply<Name extends keyof PageReader> = Awaited<ReturnType<PageReader[Name]>>;

/** Runs in the page, so it can use nothing but its arguments. */
const callReader = (name: keyof PageReader, values: unknown[]) =>
  (globalThis.claimShieldReader?.[name] as ((...values: unknown[]) => unknown) | undefined)?.(...values);

/** Asks one frame, or all that the extension may see. The top frame's answer comes first. */
async function ask<Name extends keyof PageReader>(
  tabId: number,
  frameId: number | 'all',
  name: Name,
  ...values: Parameters<PageReader[Name]>
) {
  const target = frameId === 'all' ? { tabId, allFrames: true } : { tabId, frameIds: [frameId] };
  const answers = await browser.scripting.executeScript({
    target,
    func: callReader,
    args: [name, values],
    injectImmediately: true,
  });
  return answers
    .map(({ frameId, result }) => ({ frameId, reply: (result ?? null) as Reply<Name> | null }))
    .sort((a, b) => a.frameId - b.frameId);
}

/** Loads the reader into the frames that lack it, and gives the ids of all. */
async function readyFrames(tabId: number): Promise<number[]> {
  const frames = await ask(tabId, 'all', 'isAlive');
  const frameIds = frames.filter(({ reply }) => !reply).map(({ frameId }) => frameId);
  if (frameIds.length > 0)
    await browser.scripting.executeScript({
      target: { tabId, frameIds },
      files: ['/reader.js'],
      injectImmediately: true,
    });
  return frames.map(({ frameId }) => frameId);
}

async function readFrames(tabId: number) {
  await readyFrames(tabId);
  return (await ask(tabId, 'all', 'read')).flatMap(({ frameId, reply }) =>
    reply ? { frameId, ...unwrap(reply) } : [],
  );
}

/** A frame of a site that is not switched on gives no answer, so a page with no claims may still show some in it. */
function unreachedIn(frames: Awaited<ReturnType<typeof readFrames>>): string | null {
  const hosts = frames.flatMap(({ foreign }) => foreign);
  const answered = frames.filter(({ isForeign }) => isForeign).length;
  if (hosts.length <= answered || frames.some(({ claims, shownFile }) => claims.length > 0 || shownFile)) return null;
  const site = [...new Set(hosts.filter(Boolean))].join(' or ') || 'another site';
  return `Part of this page comes from ${site}, and could not be read. Open that site in a tab of its own, and switch ClaimShield on there.`;
}

export interface TabReading extends Reading {
  profileTrouble: string[];
  /** The address of a PDF or picture on show, which may be a letter. */
  shownFile: string | null;
}

/** The claims in a tab, over all its frames. It rejects where the extension may not see the page, or the page is too large. */
export async function readTab(tabId: number): Promise<TabReading> {
  const frames = await readFrames(tabId);
  const { claims, unread } = mergeReadings(frames);
  return {
    claims,
    unread: unread ?? unreachedIn(frames),
    profileTrouble: [...new Set(frames.flatMap(({ profileTrouble }) => profileTrouble))],
    shownFile: frames.find(({ shownFile }) => shownFile)?.shownFile ?? null,
  };
}

/** The phone, payee account and other details that fraud links run through. The top frame's come first. */
export async function readLinkDetails(tabId: number): Promise<Details> {
  await readyFrames(tabId);
  const frames = (await ask(tabId, 'all', 'linkDetails')).map(({ reply }) => (reply ? unwrap(reply) : {}));
  return Object.assign({}, ...frames.reverse());
}

/** Tells when a tab changes without loading: once after each `readTab`. Returns the function that stops it. */
export function onTabRedrawn(listener: (tabId: number) => void): () => void {
  const onMessage = (sent: unknown, { tab }: Runtime.MessageSender): undefined => {
    const message = sent as { to?: string; name?: string } | null;
    if (message?.to === 'panel' && message.name === 'redrawn' && tab?.id !== undefined) listener(tab.id);
  };
  browser.runtime.onMessage.addListener(onMessage);
  return () => browser.runtime.onMessage.removeListener(onMessage);
}

/** Shows where on the page a value was read. `false` if that place is not on show. */
export async function highlight(tabId: number, claimIndex: number, field: ClaimField): Promise<boolean> {
  const frames = await readFrames(tabId);
  const places = mergeFrames(frames.map(({ claims }) => claims))[claimIndex]?.places ?? [];
  const place = places.find(({ frame, index }) => frames[frame]?.claims[index]?.sources[field]);
  if (!place) return false;
  const [answer] = await ask(tabId, frames[place.frame]?.frameId ?? 0, 'highlight', place.index, field);
  return answer?.reply === true;
}

/** Waits for the clerk to point at an element. `null` on Esc, `stopTeaching`, or when the page goes away. */
export async function teach(tabId: number, target: PointerTarget): Promise<Reply<'teach'>> {
  const frameIds = await readyFrames(tabId);
  try {
    const [answer] = await Promise.race(
      frameIds.map((frameId) => ask(tabId, frameId, 'teach', target).catch(() => [])),
    );
    return answer?.reply ?? null;
  } finally {
    await stopTeaching(tabId);
  }
}

/** For the panel's own Cancel button and Esc key: the page hears no keys while the panel has the focus. */
export async function stopTeaching(tabId: number): Promise<void> {
  await ask(tabId, 'all', 'stopTeaching').catch(() => []);
}

/** The page's HTML with its values masked and its scripts gone, to become a test. */
export async function reportPage(tabId: number): Promise<string> {
  await readyFrames(tabId);
  const pages = (await ask(tabId, 'all', 'report')).map(({ reply }) => (reply ? unwrap(reply) : ''));
  return pages.filter(Boolean).join('\n');
}

/** Puts a draft into the portal's appeal or remarks box. `false` if there is none, or it takes fewer characters. */
export async function fillTextBox(tabId: number, text: string): Promise<boolean> {
  await readyFrames(tabId);
  const [best] = (await ask(tabId, 'all', 'textBoxFit')).sort((a, b) => (b.reply ?? 0) - (a.reply ?? 0));
  if (!best?.reply) return false;
  const [answer] = await ask(tabId, best.frameId, 'fillTextBox', text);
  return answer?.reply === true;
}
