// Scores the built extension, with the starter rules and no service, on a set of claim forms.
// npx tsx eval/guard/score-forms.ts FOLDER [FORM_ID...]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DeskBrowser } from '../../backend/demo/desk-browser';
import { type Form, type Portal, type Result, runForm } from './run-forms';

const [folder = '.', ...only] = process.argv.slice(2);
const set: { forms: Form[]; start(): Promise<Portal> } = await import(pathToFileURL(resolve(folder, 'forms.mjs')).href);
const forms = set.forms.filter(({ id }) => only.length === 0 || only.includes(id));
const profile = mkdtempSync(join(tmpdir(), 'claimshield-forms-'));
const portal = await set.start();
const browser = await DeskBrowser.launch({ profile });
const counts: Record<Result, number> = { right: 0, leak: 0, 'false block': 0, held: 0, twice: 0, undriven: 0 };
try {
  await browser.switchOn(portal.origin);
  for (const form of forms) {
    for await (const { name, result, note } of runForm(browser.context, portal, form)) {
      counts[result]++;
      if (result !== 'right') console.log(`${result.padEnd(12)}${name}  ${note}`);
    }
  }
  console.log(`${forms.length} forms:`, JSON.stringify(counts));
} finally {
  await browser.close();
  await portal.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
}
