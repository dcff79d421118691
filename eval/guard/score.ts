import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { DeskBrowser } from '../../backend/cli/demo/desk-browser';
import { findBrowser } from '../../backend/cli/demo/find-browser';
import { openLibrarySet } from './library-set';
import { openPlainSet } from './plain-set';
import { Trials } from './trial';

interface Options {
  /** Forms by their ids, or single trials by their names. */
  only?: string[];
  /** Tries the set itself, with the guard off: each form should then arrive, even after a failed upload. */
  bare?: boolean;
  /** A folder whose node_modules serves in place of the libraries that the set pins. */
  libraries?: string;
}

const idOf = (name: string) => name.split(':', 1).join();

/** Drives a folder's forms in the built extension, with the starter rules and no service. */
export async function* scoreForms(folder: string, { only = [], bare = false, libraries }: Options = {}) {
  const usesLibraries = existsSync(join(folder, 'set.mjs'));
  const set = await (usesLibraries ? openLibrarySet(folder, only.map(idOf), libraries) : openPlainSet(folder));
  const profile = mkdtempSync(join(tmpdir(), 'claimshield-forms-'));
  const desk = bare ? null : await DeskBrowser.launch({ profile });
  const context =
    desk?.context ?? (await chromium.launchPersistentContext(profile, { executablePath: findBrowser() ?? undefined }));
  try {
    await desk?.switchOn(set.origin);
    const trials = new Trials(context);
    for (const trial of set.trials) {
      const { name, mustArrive } = trial;
      if (only.length > 0 && !only.includes(name) && !only.includes(idOf(name))) continue;
      if (bare && !mustArrive && !name.endsWith('failed upload')) continue;
      yield { name, ...(await trials.run({ ...trial, mustArrive: mustArrive || bare })) };
    }
  } finally {
    await context.close();
    await set.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
  }
}
