import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DEMO_PASSWORD } from '@shared/api/demo';
import { InputError } from '@shared/input-error';
import { EXTENSION_FOLDER } from '../../platform/package-root';
import { type App, listen } from '../../server/http/listen';
import { DemoDesk } from '../demo/demo-desk';
import { DeskBrowser } from '../demo/desk-browser';
import { findBrowser, NO_BROWSER } from '../demo/find-browser';
import { createPortalApp } from '../demo/portal-app';
import { untilStopped } from '../terminal/until-stopped';
import { type ServeOptions, sayReady, tell } from './serve';

interface DemoOptions extends ServeOptions {
  headless: boolean;
  debugPort?: number;
  portal: string[];
}

const hasDisplay = () => process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Beside the service's port where that is free, so that a portal switched on by hand keeps its address. */
const listenBeside = (url: string, app: App) => listen(app, Number(new URL(url).port) + 1).catch(() => listen(app, 0));

const byHand = (why: string, serviceUrl: string, portalUrl: string) => `${why}
To load the extension yourself:
  1. In Chrome or Edge, open chrome://extensions, switch on Developer mode, and choose Load unpacked.
  2. Pick ${EXTENSION_FOLDER}
  3. Open ${portalUrl}/?tour, click the ClaimShield icon, sign in, and switch it on for that site.
     The service address is ${serviceUrl}.`;

async function openBrowser(options: DemoOptions, profile: string): Promise<DeskBrowser> {
  // The browser would start without a word if its debugging port were taken.
  if (options.debugPort) await (await listen(createPortalApp(), options.debugPort, { flag: '--debug-port' })).close();
  // The ledger holds all that lasts. A fresh profile cannot run a worker cached from an older build.
  await rm(profile, { recursive: true, force: true });
  return DeskBrowser.launch({ profile, headless: options.headless, debugPort: options.debugPort });
}

export const demo = (options: DemoOptions): Promise<void> =>
  untilStopped(async (onStop, finish) => {
    if (!existsSync(EXTENSION_FOLDER)) throw new InputError('The extension is not built. Run npm run build.');
    if (options.headless && !findBrowser()) throw new InputError(NO_BROWSER);
    const say = tell(options);
    const desk = await DemoDesk.open({ ...options, memory: options.hindsight ? 'manage' : 'off', log: say });
    onStop(() => desk.close());
    const { url, close } = await listen(desk, options.port);
    onStop(close);
    let signIn = async (): Promise<unknown> => null;
    const portal = await listenBeside(
      url,
      createPortalApp(async () => {
        await desk.reset();
        await signIn();
      }),
    );
    onStop(portal.close);

    if (!findBrowser()) say(byHand(NO_BROWSER, url, portal.url));
    else if (!options.headless && !hasDisplay())
      say(byHand('There is no display, so no browser was opened.', url, portal.url));
    else {
      const browser = await openBrowser(options, join(options.data, 'browser'));
      onStop(() => browser.close());
      browser.context.on('close', finish);
      await browser.askWorker('setServiceUrl', url);
      signIn = () => browser.askWorker('signIn', { username: 'clerk', password: DEMO_PASSWORD });
      await signIn();
      for (const origin of [portal.url, ...options.portal]) await browser.switchOn(origin);
      await browser.context.pages()[0]?.goto(`${portal.url}/?tour`);
      await browser.openSidePanel();
    }
    say(`Sign in as clerk, supervisor or investigator, with the password ${DEMO_PASSWORD}. Ctrl+C stops the demo.`);
    sayReady(options, `the practice portals are at ${portal.url} and the service at ${url}`, {
      url,
      portalUrl: portal.url,
    });
  });
