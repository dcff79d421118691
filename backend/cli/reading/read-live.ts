import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@shared/input-error';
import { mergeReadings } from '@shared/reading/page/merge-frames';
import type { Reading } from '@shared/reading/reading';
import { type Browser, type CDPSession, chromium, type Page } from 'playwright-core';
import { EXTENSION_FOLDER } from '../../platform/package-root';
import { findBrowser, NO_BROWSER } from '../demo/find-browser';

const WINDOW = { width: 1280, height: 800 };
const OPEN_MS = 30_000;
/** A page that polls its server never falls quiet, and is read all the same. */
const QUIET_NETWORK_MS = 5000;
const LOOK_EVERY_MS = 500;
/** A page has settled when this many readings in a row agree. One that shows no claim may still be drawing them. */
const AGREEING_LOOKS = { withClaims: 3, without: 5 };
const MAX_LOOKS = 30;

/** What the reader asks of the browser around it. Nothing has been taught, and no panel listens. */
const EXTENSION_API = `globalThis.browser = globalThis.chrome = {
  runtime: { id: 'read-live', sendMessage: async () => {} },
  storage: { local: { get: async () => ({}) } },
  dom: { openOrClosedShadowRoot: (element) => element.shadowRoot },
}`;
/** An extension may look into closed shadow trees, and a plain script may not. */
const OPEN_SHADOW_TREES = `Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
  apply: (attach, host, [options]) => attach.call(host, { ...options, mode: 'open' }),
})`;

type Answer = { ok: true; value: Reading } | { ok: false; message: string };
type FrameTree = { frame: { id: string }; childFrames?: FrameTree[] };

const frameIds = ({ frame, childFrames = [] }: FrameTree): string[] => [frame.id, ...childFrames.flatMap(frameIds)];

/** Runs the reader in a world of its own, as a browser runs an extension: the page's scripts cannot disturb it. */
async function readFrame(session: CDPSession, frameId: string, script: string): Promise<Reading> {
  const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: 'claimshield' });
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression: `if (!globalThis.claimShieldReader) { ${EXTENSION_API};\n${script}\n} claimShieldReader.read()`,
    contextId: world.executionContextId,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  const answer: Answer = result.value;
  if (!answer.ok) throw new InputError(answer.message);
  return answer.value;
}

async function readFrames(page: Page, script: string): Promise<Reading> {
  const readings: Reading[] = [];
  for (const frame of page.frames()) {
    // Only the top frame and those of other sites have a session, which also reaches the frames inside them.
    const opening = page.context().newCDPSession(frame);
    const session = await (frame.parentFrame() ? opening.catch(() => null) : opening);
    if (!session) continue;
    const { frameTree } = await session.send('Page.getFrameTree');
    for (const id of frameIds(frameTree)) readings.push(await readFrame(session, id, script));
    await session.detach();
  }
  return mergeReadings(readings);
}

async function readWhenSettled(page: Page, script: string): Promise<Reading> {
  await page.waitForLoadState('networkidle', { timeout: QUIET_NETWORK_MS }).catch(() => {});
  let [last, agreeing] = ['', 0];
  for (let look = 1; ; look++) {
    // A frame that moves to another address while it is read is read again.
    const reading = await readFrames(page, script).catch((error) => {
      if (error instanceof InputError || look >= MAX_LOOKS) throw error;
    });
    const seen = JSON.stringify(reading) ?? '';
    [last, agreeing] = [seen, seen === last ? agreeing + 1 : 1];
    if (reading && agreeing >= AGREEING_LOOKS[reading.claims.length > 0 ? 'withClaims' : 'without']) return reading;
    if (reading && look >= MAX_LOOKS)
      return { ...reading, unread: reading.unread ?? 'The page was still changing when it was read.' };
    await sleep(LOOK_EVERY_MS);
  }
}

async function open(page: Page, address: string): Promise<void> {
  if (!URL.canParse(address) || !['http:', 'https:', 'file:'].includes(new URL(address).protocol))
    throw new InputError('not a web address. It must begin with http://, https:// or file://.');
  const response = await page.goto(address, { timeout: OPEN_MS }).catch((error: Error) => {
    const cause = error.name === 'TimeoutError' ? `no answer in ${OPEN_MS / 1000} seconds` : error.message;
    throw new InputError(`did not open: ${/net::\w+/.exec(cause)?.[0] ?? cause.split('\n')[0]}.`);
  });
  if (response && !response.ok()) throw new InputError(`did not open: the server answered ${response.status()}.`);
}

/** A browser without a window, which reads live pages with the extension's own reader. */
export class LiveReader {
  private constructor(
    private readonly browser: Browser,
    private readonly script: string,
  ) {}

  /** `script` is the reader's bundle; by default, that of the built extension. */
  static async start(script?: string): Promise<LiveReader> {
    const executablePath = findBrowser();
    if (!executablePath) throw new InputError(NO_BROWSER);
    const reader = script ?? (await readFile(join(EXTENSION_FOLDER, 'reader.js'), 'utf8'));
    return new LiveReader(await chromium.launch({ executablePath }), reader);
  }

  async read(address: string): Promise<Reading> {
    const page = await this.browser.newPage({ viewport: WINDOW });
    try {
      await page.addInitScript(OPEN_SHADOW_TREES);
      await open(page, address);
      return await readWhenSettled(page, this.script);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${address}: ${error.message}`) : error;
    } finally {
      await page.close();
    }
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
