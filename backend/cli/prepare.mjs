// Makes a fresh clone ready, with nothing but Node: installs the packages, builds, and with --browser finds a browser.
// Each step is passed over when it is already done.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['shared', 'backend', 'extension', 'seeds'];

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function need(done, cure) {
  if (done) return;
  console.error(cure);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
need(
  major > 20 || (major === 20 && minor >= 19),
  `ClaimShield needs Node 20.19 or later, and this is ${process.version}.`,
);

const LOAD_SQLITE = "import('./backend/platform/database/sqlite-library.ts').then((it) => it.sqliteLibrary())";
const hasSqlite = () => spawnSync(process.execPath, ['--import', 'tsx', '--eval', LOAD_SQLITE]).status === 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // No package needs its install script but SQLite, and that only on an older Node or Linux.
  need(run('npm ci --include=dev --ignore-scripts'), 'The packages did not install; the cause is above.');
}

if (!hasSqlite()) {
  console.log('Installing SQLite. Where it has to be compiled, this takes a few minutes.');
  need(
    run('npm run install --prefix node_modules/better-sqlite3'),
    'SQLite did not install. Compiling it needs Python, make and a C++ compiler. On Node 24 it comes ready-built.',
  );
}

const builtAt = Math.min(changedAt('.output/service/claimshield.js'), changedAt('.output/chrome-mv3/manifest.json'));
if (['wxt.config.ts', 'package-lock.json', ...SOURCES.flatMap(filesIn)].some((path) => changedAt(path) > builtAt)) {
  need(run('npm run build'), 'The build failed; the cause is above.');
}

if (process.argv.includes('--browser')) {
  const { tsImport } = await import('tsx/esm/api');
  const { findBrowser, NO_BROWSER } = await tsImport('./demo/find-browser.ts', import.meta.url);
  const hasApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  if (!findBrowser() && hasApt) run('apt-get update -qq && apt-get install -y -qq chromium');
  if (!findBrowser()) run('npx playwright install chromium');
  need(findBrowser(), NO_BROWSER);
}
