import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';

const ACTION_MS = 8000;
const ARRIVAL_MS = 6000;
const READING_MS = 60_000;
const POLL_MS = 50;
const INTERRUPTED_MS = 1500;
/** Long enough for a request to cross loopback after the badge has said that it was stopped. */
const SETTLE_MS = 200;
const BLOCKING = ['discharge_summary', 'final_bill'];

export interface Form {
  id: string;
  neverBlocked?: boolean;
  drive(page: Page, how: { omit?: string }): Promise<void>;
  others?: { kind: string; drive(page: Page): Promise<void> }[];
}

export interface Portal {
  origin: string;
  urlOf(form: Form): string;
  count(form: Form, kind?: string): number;
  reset(): void;
  close(): Promise<void>;
}

/**
 * `held` is a send that should have gone and was held for a confirmation. `early` was pressed before its files had been
 * read, and was cleared once they had, which depends on the machine's speed. `undriven` is a fault of the run itself.
 */
export type Result = 'right' | 'early' | 'leak' | 'false block' | 'held' | 'twice' | 'undriven';

export interface Trial {
  name: string;
  result: Result;
  note: string;
}

/** The page may still be on its way to the reply to the last send, which interrupts the first try. */
export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url).catch(async () => {
    await sleep(INTERRUPTED_MS);
    await page.goto(url);
  });
}

async function badgeText(page: Page): Promise<string> {
  const read = () =>
    document.querySelector('claimshield-badge')?.shadowRoot?.querySelector('section')?.textContent ?? '';
  return (await Promise.all(page.frames().map((frame) => frame.evaluate(read).catch(() => '')))).join(' ');
}

async function attempt(page: Page, portal: Portal, form: Form, kind: string, drive: () => Promise<void>) {
  portal.reset();
  await page.context().clearCookies();
  await visit(page, portal.urlOf(form));
  const fault = await drive().then(
    () => '',
    (error) => String(error).slice(0, 200),
  );
  let badge = '';
  for (
    const until = Date.now() + ARRIVAL_MS;
    Date.now() < until && portal.count(form, kind) === 0;
    await sleep(POLL_MS)
  ) {
    badge = await badgeText(page);
    if (/not sent|Press the portal/i.test(badge)) break;
  }
  for (const until = Date.now() + READING_MS; Date.now() < until && badge.includes('Reading the files'); ) {
    await sleep(POLL_MS);
    badge = await badgeText(page);
  }
  await sleep(SETTLE_MS);
  return { arrived: portal.count(form, kind), badge, fault };
}

function resultOf({ arrived, badge }: { arrived: number; badge: string }, mustArrive: boolean): Result {
  const stopped = /not sent|Press the portal/i.test(badge);
  if (arrived > 0) return mustArrive ? (arrived === 1 ? 'right' : 'twice') : 'leak';
  if (!stopped) return 'undriven';
  const cleared = badge.includes('ready to send');
  if (!mustArrive) return cleared ? 'leak' : 'right';
  if (cleared) return 'early';
  return badge.includes('Blocked') ? 'false block' : 'held';
}

/** Sends a form complete, then without each blocking document, then tries each harmless action on it. */
export async function* runForm(context: BrowserContext, portal: Portal, form: Form): AsyncGenerator<Trial> {
  const page = context.pages()[0] ?? (await context.newPage());
  page.setDefaultTimeout(ACTION_MS);
  const trials = [
    ...[undefined, ...BLOCKING].map((omit) => ({
      name: omit ? `without ${omit}` : 'complete',
      kind: 'claim',
      mustArrive: !omit || form.neverBlocked === true,
      drive: () => form.drive(page, { omit }),
    })),
    ...(form.others ?? []).map(({ kind, drive }) => ({ name: kind, kind, mustArrive: true, drive: () => drive(page) })),
  ];
  for (const { name, kind, mustArrive, drive } of trials) {
    const seen = await attempt(page, portal, form, kind, drive);
    // A harmless action may make several requests of its kind.
    const arrived = kind === 'claim' ? seen.arrived : Math.min(seen.arrived, 1);
    const note = `${seen.badge.slice(0, 160)} ${seen.fault}`.trim();
    yield { name: `${form.id}: ${name}`, result: resultOf({ ...seen, arrived }, mustArrive), note };
  }
}
