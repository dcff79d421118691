import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { EXTENSION_FOLDER } from '../../platform/package-root';
import { findBrowser, NO_BROWSER } from './find-browser';

/** The browser's own page objects, as far as the functions below use them. */
declare const chrome: {
  developerPrivate: { addHostPermission(id: string, pattern: string): Promise<void> };
  permissions: { request(wanted: { origins: string[] }): Promise<boolean> };
  runtime: { sendMessage(message: unknown): Promise<{ ok: boolean; value?: unknown; message?: string }> };
  windows: { getLastFocused(): Promise<{ id: number }> };
  sidePanel: { open(where: { windowId: number }): Promise<void> };
};

/** A real browser with the built extension loaded. The demo and the browser tests both drive it. */
export class DeskBrowser {
  private constructor(
    readonly context: BrowserContext,
    readonly extensionId: string,
    private readonly profile: string,
    private readonly folder: string,
  ) {}

  static async launch({
    profile,
    folder = EXTENSION_FOLDER,
    headless = true,
    debugPort = 0,
  }: LaunchOptions): Promise<DeskBrowser> {
    const executablePath = findBrowser();
    if (!executablePath) throw new InputError(NO_BROWSER);
    const context = await chromium.launchPersistentContext(profile, {
      executablePath,
      headless,
      viewport: null,
      chromiumSandbox: !headless && process.getuid?.() !== 0,
      handleSIGINT: false,
      handleSIGTERM: false,
      ignoreDefaultArgs: ['--disable-extensions'],
      args: [`--remote-debugging-port=${debugPort}`, '--enable-unsafe-extension-debugging', '--window-size=1360,900'],
    });
    // Without a listener, Playwright dismisses every alert and confirm before a person can see it.
    context.on('dialog', () => {});
    return new DeskBrowser(context, await loadExtension(context, folder), profile, folder);
  }

  /** Loads the extension again, as an update does. */
  async reloadExtension(): Promise<void> {
    await loadExtension(this.context, this.folder);
  }

  /** Sends the worker a message as the panel would. */
  askWorker(name: string, data?: unknown): Promise<unknown> {
    return this.visit(this.blankPage, async (page) => {
      const answer = await page.evaluate((message) => chrome.runtime.sendMessage(message), {
        to: 'worker',
        name,
        data,
      });
      if (!answer.ok) throw new Error(answer.message);
      return answer.value;
    });
  }

  /** Switches a portal on. The browser's own prompt cannot be clicked by a program, so it is answered beforehand. */
  async switchOn(origin: string): Promise<void> {
    await this.allow(origin);
    await this.visit(this.blankPage, (page) =>
      page.evaluate((pattern) => chrome.permissions.request({ origins: [pattern] }), `${origin}/*`),
    );
    await this.askWorker('switchOnPortal', origin);
  }

  /** Answers the browser's permission prompt for an origin with Allow, ahead of time. */
  async allow(origin: string): Promise<void> {
    // Any page of this origin has the API, and this one has nothing to draw.
    await this.visit('chrome://extensions/strings.m.js', (page) =>
      page.evaluate(({ id, pattern }) => chrome.developerPrivate.addHostPermission(id, pattern), {
        id: this.extensionId,
        pattern: `${origin}/*`,
      }),
    );
  }

  async openSidePanel(): Promise<void> {
    await this.visit(this.blankPage, async (page) => {
      const windowId = await page.evaluate(async () => (await chrome.windows.getLastFocused()).id);
      await page.evaluate((where) => chrome.sidePanel.open(where), { windowId });
    });
  }

  /** Where a second Playwright connection can reach this browser. Only such a connection sees the side panel. */
  async debugUrl(): Promise<string> {
    const [port] = (await readFile(join(this.profile, 'DevToolsActivePort'), 'utf8')).split('\n');
    return `http://127.0.0.1:${port}`;
  }

  close(): Promise<void> {
    return this.context.close();
  }

  /** A page of the extension's own origin that runs nothing. */
  private get blankPage(): string {
    return `chrome-extension://${this.extensionId}/manifest.json`;
  }

  private async visit<Value>(url: string, work: (page: Page) => Promise<Value>): Promise<Value> {
    const page = await this.context.newPage();
    try {
      await page.goto(url);
      return await work(page);
    } finally {
      await page.close();
    }
  }
}

interface LaunchOptions {
  profile: string;
  /** Where the extension is unpacked. */
  folder?: string;
  headless?: boolean;
  debugPort?: number;
}

async function loadExtension(context: BrowserContext, path: string): Promise<string> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The browser closed before the extension could be loaded.');
  return (await session.send('Extensions.loadUnpacked', { path })).id;
}
