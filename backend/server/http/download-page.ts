import { EXTENSION_ID } from '@shared/api/version';
import { html } from 'hono/html';
import { VERSION } from '../../platform/package-root';

export const DOWNLOADS = {
  usual: { path: '/extension.zip', suffix: '', keepsOldId: false },
  oldId: { path: '/extension-old-id.zip', suffix: '-old-id', keepsOldId: true },
};

const link = ({ path }: { path: string }, label: string) => html`<a href=".${path}">${label}</a>`;

const EXTENSIONS = html`<code>chrome://extensions</code>`;

const UNZIP_OVER = html`
  <li>Unzip it into ClaimShield's own folder, replacing the files there. To find the folder, open ${EXTENSIONS},
    press <b>Details</b> under ClaimShield, and look for <b>Loaded from</b>.</li>
  <li>At ${EXTENSIONS}, press the round <b>Reload</b> arrow under ClaimShield. Do not press Remove, which deletes
    unsent work.</li>`;

const UPDATE_OLD_ID = html`
  <h2>Update a PC that has had version 0.1.0</h2>
  <p>On such a PC, ${EXTENSIONS} shows ClaimShield with an ID other than <code>${EXTENSION_ID}</code>.
    Its unsent work, drafts, pairing and portals are kept under that ID, so it takes this download at every update.</p>
  <ol>
    <li>${link(DOWNLOADS.oldId, 'Download the update that keeps the old ID')}.</li>
    ${UNZIP_OVER}
  </ol>
  <p>If that folder is <code>.output/chrome-mv3</code>, building or installing the service replaces it. Take these steps
    after each time, before you press Reload or restart the browser.</p>`;

const UPDATE = html`
  <h2>Update a PC with the usual ID</h2>
  <p>On such a PC, ${EXTENSIONS} shows ClaimShield with the ID <code>${EXTENSION_ID}</code>.</p>
  <ol>
    <li>${link(DOWNLOADS.usual, 'Download the update')}.</li>
    ${UNZIP_OVER}
  </ol>`;

const INSTALL = html`
  <h2>Install on a PC that has never had ClaimShield</h2>
  <ol>
    <li>${link(DOWNLOADS.usual, 'Download the extension')}, and unzip it into an empty folder that will stay.</li>
    <li>Open ${EXTENSIONS}, switch on <b>Developer mode</b>, press <b>Load unpacked</b>, and pick that folder.</li>
    <li>Press ClaimShield's icon on the toolbar. Under <b>Service address</b>, give this page's address.</li>
  </ol>`;

const CHANGE_ID = html`
  <h2>Change to the usual ID, if you wish</h2>
  <p>First update the PC, and see that its panel shows no change that is waiting, not saved or not delivered. Then
    remove ClaimShield, and install it as on a new PC. Pair it and switch on its portals again. Its drafts are lost, and
    so is whatever it was taught that no supervisor has approved.</p>`;

const RECOVER = html`
  <h2>If ClaimShield is empty or gone after an update</h2>
  <p>The usual files were put into the folder of version 0.1.0. Its work is still on the PC.</p>
  <ol>
    <li>Open ${EXTENSIONS}. If ClaimShield is not listed, press <b>Load unpacked</b>, and pick its folder.</li>
    <li>Remove the ClaimShield with the ID <code>${EXTENSION_ID}</code>, and no other. If anyone has worked in it,
      first let it send their changes.</li>
    <li>${link(DOWNLOADS.oldId, 'Download the files that keep the old ID')}, and unzip them into that same folder.</li>
    <li>Close the browser, and start it again.</li>
  </ol>`;

/** A panel that sends a person here gives its own id, so that they are offered only the download that keeps it. */
function stepsFor(id?: string) {
  if (!id) return [INSTALL, UPDATE_OLD_ID, RECOVER, UPDATE, CHANGE_ID];
  if (id.includes('@')) return 'There is no download here for Firefox.';
  return id === EXTENSION_ID ? UPDATE : [UPDATE_OLD_ID, CHANGE_ID];
}

export const downloadPage = (id?: string) => html`<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width" />
  <title>ClaimShield ${VERSION}</title>
  <style>
    :root { color-scheme: light dark; background: Canvas; font: 1rem/1.5 system-ui, sans-serif; }
    main { max-width: 42rem; margin: 2rem auto; }
    h2 { margin-top: 2rem; font-size: 1.2rem; }
    li { margin-bottom: 0.4rem; }
    code { overflow-wrap: anywhere; }
  </style>
  <main>
    <h1>ClaimShield ${VERSION}</h1>
    <p>The service is running. These steps are for Chrome, Edge and Chromium. In Firefox, or where your hospital's IT
      team installs extensions, ask them for this version.</p>
    ${stepsFor(id)}
  </main>
</html>`;
