import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';

const ACTION_MS = 10_000;
const ARRIVAL_MS = 15_000;
const READING_MS = 60_000;
const POLL_MS = 120;
const STOPPED = /not sent/i;
const ANSWERED = /not sent|Press the portal/i;
const BUSY = /Reading the files|still uploading/;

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
  while (Date.now() < until && BUSY.test(await badgeText(page))) await sleep(POLL_MS);
  return badgeText(page);
}

function resultOf(arrived: number, badge: string, mustArrive: boolean): Result {
  if (arrived > 0) return mustArrive ? (arrived === 1 ? 'right' : 'twice') : 'leak';
  if (badge.includes('Press the portal')) return mustArrive ? 'early' : 'leak';
  if (!STOPPED.test(badge)) return 'undriven';
  if (!mustArrive) return 'right';
  return badge.includes('Blocked') ? 'false block' : 'held';
}

/** Runs in a page. What it leaves in the tab's storage as it closes must not reach the next trial. */
const forgetOnLeaving = () => addEventListener('pagehide', () => sessionStorage.clear());
/** Runs in a page. A request that was made before this one has arrived by the time that this is answered. */
const roundTrip = () => fetch('/favicon.ico', { cache: 'no-store' }).then(() => {});

/** Runs trials one after another. A new tab costs more than a trial, so a tab is used again once its driver is done. */
export class Trials {
  private readonly idle: Page[] = [];

  constructor(private readonly context: BrowserContext) {}

  async run(trial: Trial): Promise<{ result: Result; note: string }> {
    const page = this.idle.pop() ?? (await this.newTab());
    await this.context.clearCookies();
    // The answer to the last trial's send may still be loading, which interrupts the first try.
    await page.goto(trial.url).catch(() => page.goto(trial.url));
    trial.reset();
    let fault = '';
    let until = Infinity;
    let isDriving = true;
    const driving = trial
      .drive(page)
      .catch((error) => {
        fault = String(error).slice(0, 200);
      })
      .finally(() => {
        until = Date.now() + ARRIVAL_MS;
        isDriving = false;
      });
    let seen = '';
    while (Date.now() < until && trial.arrived() === 0 && !ANSWERED.test(seen)) {
      await sleep(POLL_MS);
      seen = await badgeText(page);
      // A key can be held on its way down, and let through on its way up once the files are read.
      if (ANSWERED.test(seen)) seen = (await settledBadge(page)) || seen;
    }
    // A badge inside a dialog is gone for a moment when that closes.
    const badge = (await settledBadge(page)) || seen;
    await page.evaluate(roundTrip).catch(() => {});
    const result = resultOf(trial.arrived(), badge, trial.mustArrive);
    const note = `${badge.slice(0, 300)} ${fault}`.trim();
    await Promise.all(page.frames().map((frame) => frame.evaluate(forgetOnLeaving).catch(() => {})));
    // A driver whose press was stopped may go on waiting for a confirm step, and must not find the next trial's.
    if (isDriving) await page.close().then(() => driving);
    else this.idle.push(page);
    return { result, note };
  }

  private async newTab(): Promise<Page> {
    const page = await this.context.newPage();
    page.setDefaultTimeout(ACTION_MS);
    // Playwright drops a click with `noWaitAfter` that misses its target, as one on a dialog that is still opening may.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    page.on('dialog', (dialog) => dialog.accept().catch(() => {}));
    return page;
  }
}
