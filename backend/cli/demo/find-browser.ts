import { join } from 'node:path';
import { chromium } from 'playwright-core';
import which from 'which';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_MAC = ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

export const NO_BROWSER =
  'No Chromium, Chrome or Edge was found. Install one, or set CLAIMSHIELD_BROWSER to the path of its program.';

/** The browser that `CLAIMSHIELD_BROWSER` names, else the first one installed, else `null`. */
export function findBrowser(env = process.env): string | null {
  const programFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
  const usual = [
    ...ON_PATH,
    ...ON_MAC,
    ...ON_WINDOWS.flatMap((path) => programFolders.flatMap((folder) => (folder ? [join(folder, path)] : []))),
    chromium.executablePath(),
  ];
  const candidates = env.CLAIMSHIELD_BROWSER ? [env.CLAIMSHIELD_BROWSER] : usual;
  return candidates.map((name) => which.sync(name, { path: env.PATH, nothrow: true })).find(Boolean) ?? null;
}
