import browser, { type Runtime } from 'webextension-polyfill';
import { DeskError } from '../messages/answer';
import { patternOf } from '../messages/portal-pattern';
import { PAGE_SCRIPTS } from './page-scripts';
import { ensureRules } from './rule-sync';

/** The origins that the user switched on. The panel reads the same key. */
async function enrolledPortals(): Promise<string[]> {
  const { portals = [] } = await browser.storage.local.get('portals');
  return portals as string[];
}

const isAllowed = (origin: string) => browser.permissions.contains({ origins: [patternOf(origin)] });

async function register(origins: string[]): Promise<void> {
  await ensureRules();
  await browser.storage.local.set({ portals: origins });
  await browser.scripting.unregisterContentScripts();
  if (origins.length === 0) return;
  await browser.scripting.registerContentScripts(
    PAGE_SCRIPTS.map((script) => ({
      ...script,
      matches: origins.map(patternOf),
      runAt: 'document_start' as const,
      allFrames: true,
      matchOriginAsFallback: true,
    })),
  );
}

/** Registered scripts reach only pages that load later, so frames that are already open get theirs by hand. */
async function armOpenTabs(origins: string[]): Promise<void> {
  if (origins.length === 0) return;
  for (const { id: tabId } of await browser.tabs.query({ url: origins.map(patternOf) })) {
    if (tabId === undefined) continue;
    for (const { js: files, world } of PAGE_SCRIPTS) {
      // A tab may close, or show an error page, while this runs.
      await browser.scripting.executeScript({ target: { tabId, allFrames: true }, files, world }).catch(() => {});
    }
  }
}

export async function switchOn(origin: string): Promise<void> {
  if (!(await isAllowed(origin))) {
    throw new DeskError(`The browser has not allowed ClaimShield on ${origin}. Switch it on again and choose Allow.`);
  }
  const origins = [...new Set([...(await enrolledPortals()), origin])];
  await register(origins);
  await armOpenTabs(origins);
}

export async function switchOff(origin: string): Promise<void> {
  await register((await enrolledPortals()).filter((enrolled) => enrolled !== origin));
  await browser.permissions.remove({ origins: [patternOf(origin)] });
}

/** After an install or update, and when access is withdrawn in the browser's settings. */
export async function restorePortals(): Promise<void> {
  const origins: string[] = [];
  for (const origin of await enrolledPortals()) {
    if (await isAllowed(origin)) origins.push(origin);
  }
  await register(origins);
  await armOpenTabs(origins);
}

export async function loadIntoFrame(name: string, { tab, frameId = 0 }: Runtime.MessageSender): Promise<void> {
  if (tab?.id === undefined) return;
  await browser.scripting.executeScript({ target: { tabId: tab.id, frameIds: [frameId] }, files: [`${name}.js`] });
}
