import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { FormSet, Trial } from './trial';

const BLOCKING = ['discharge_summary', 'final_bill'];

interface Form {
  id: string;
  neverBlocked?: boolean;
  drive(page: Page, how: { omit?: string }): Promise<void>;
  others?: { kind: string; drive(page: Page): Promise<void> }[];
}

interface Portal {
  origin: string;
  urlOf(form: Form): string;
  count(form: Form, kind: string): number;
  reset(): void;
  close(): Promise<void>;
}

/** A form is sent complete, then without each blocking document. Then each harmless action on it is tried. */
function trialsOf(form: Form, portal: Portal): Trial[] {
  const common = { url: portal.urlOf(form), reset: portal.reset };
  return [
    ...[undefined, ...BLOCKING].map((omit) => ({
      ...common,
      name: `${form.id}: ${omit ? `without ${omit}` : 'complete'}`,
      mustArrive: !omit || form.neverBlocked === true,
      drive: (page: Page) => form.drive(page, { omit }),
      arrived: () => portal.count(form, 'claim'),
    })),
    ...(form.others ?? []).map(({ kind, drive }) => ({
      ...common,
      name: `${form.id}: ${kind}`,
      mustArrive: true,
      drive,
      // A harmless action may make several requests of its kind.
      arrived: () => Math.min(portal.count(form, kind), 1),
    })),
  ];
}

/** Forms in plain HTML, whose `forms.mjs` has its own portal. */
export async function openPlainSet(folder: string): Promise<FormSet> {
  const set: { forms: Form[]; start(): Promise<Portal> } = await import(
    pathToFileURL(resolve(folder, 'forms.mjs')).href
  );
  const portal = await set.start();
  return { origin: portal.origin, close: portal.close, trials: set.forms.flatMap((form) => trialsOf(form, portal)) };
}
