import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';

const ACTION_MS = 10_000;
const ARRIVAL_MS = 5000;
const READING_MS = 60_000;
const POLL_MS = 50;
/** Long enough for a request to cross loopback after the badge has said that it was stopped. */
const SETTLE_MS = 200;
const STOPPED = /not sent/i;

/** One use of a form. */
export interface Trial {
  name: string;
  url: string;
  mustArrive: boolean;
  /** Fills in the form and presses its button. */
  drive(page: Page): Promise<void>;
  /** Empties the portal's record before the trial. */
  reset(): void;
  arrived(): number;
}

export interface FormSet {
  origin: string;
  trials: Trial[];
  close(): unknown;
}

/**
 * `held` is a send that should have gone and was held for a question. `early` was pressed before its files had been
 * read, and was cleared once they had, which depends on the machine's speed. `undriven` is a fault of the run itself.
 */
export type Result = 'right' | 'early' | 'leak' | 'false block' | 'held' | 'twice' | 'undriven';

async function badgeText(page: Page): Promise<string> {
  const read = () =>
    document.querySelector('claimshield-badge')?.shadowRoot?.querySelector('section')?.textContent ?? '';
  return (await Promise.all(page.frames().map((frame) => frame.evaluate(read).catch(() => '')))).join(' ');
}

/** The badge's words, once it has read the files. */
export async function settledBadge(page: Page): Promise<string> {
  const until = Date.now() + READING_MS;
  while (Date.now() < until && (await badgeText(page)).includes('Reading the files')) await sleep(POLL_MS);
  return badgeText(page);
}

function resultOf(arrived: number, badge: string, mustArrive: boolean): Result {
  if (arrived > 0) return mustArrive ? (arrived === 1 ? 'right' : 'twice') : 'leak';
  if (badge.includes('Press the portal')) return mustArrive ? 'early' : 'leak';
  if (!STOPPED.test(badge)) return 'undriven';
  if (!mustArrive) return 'right';
  return badge.includes('Blocked') ? 'false block' : 'held';
}

/** Each trial has a tab of its own, so that nothing is carried over from the last. */
export async function runTrial(context: BrowserContext, trial: Trial): Promise<{ result: Result; note: string }> {
  const page = await context.newPage();
  page.setDefaultTimeout(ACTION_MS);
  page.on('dialog', (dialog) => dialog.accept().catch(() => {}));
  trial.reset();
  await context.clearCookies();
  await page.goto(trial.url);
  let fault = '';
  let until = Infinity;
  trial
    .drive(page)
    .catch((error) => {
      fault = String(error).slice(0, 200);
    })
    .finally(() => {
      until = Date.now() + ARRIVAL_MS;
    });
  while (Date.now() < until && trial.arrived() === 0 && !/not sent|Press the portal/i.test(await badgeText(page)))
    await sleep(POLL_MS);
  await sleep(SETTLE_MS);
  const badge = await settledBadge(page);
  const note = `${badge.slice(0, 240)} ${fault}`.trim();
  await page.close();
  return { result: resultOf(trial.arrived(), badge, trial.mustArrive), note };
}
