import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { type Form, type Portal, runForm, type Trial } from './run-forms';

interface FormSet {
  forms: Form[];
  start(): Promise<Portal>;
}

/** Drives a folder's forms, or `only` some of them, in the built extension with the starter rules and no service. */
export async function scoreForms(folder: string, only: string[] = []): Promise<Trial[]> {
  const set: FormSet = await import(pathToFileURL(resolve(folder, 'forms.mjs')).href);
  const profile = mkdtempSync(join(tmpdir(), 'claimshield-forms-'));
  const portal = await set.start();
  const browser = await DeskBrowser.launch({ profile });
  try {
    await browser.switchOn(portal.origin);
    const trials: Trial[] = [];
    for (const form of set.forms.filter(({ id }) => only.length === 0 || only.includes(id)))
      for await (const trial of runForm(browser.context, portal, form)) trials.push(trial);
    return trials;
  } finally {
    await browser.close();
    await portal.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
  }
}
