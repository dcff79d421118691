import browser from 'webextension-polyfill';
import type { Layout } from '../form/layout';
import type { Purpose } from '../page/stage-words';
import type { Filled } from './claim-form';

const MAX_FORMS = 200;

type Known = [form: string, purpose: Purpose][];

/** One address may serve every stage, so a form is also known by its slots and its clues. No patient is in it. */
const markOf = ({ slots }: Layout, { clues }: Filled) =>
  JSON.stringify([origin, location.pathname.replace(/[^/]*\d[^/]*/g, ''), slots.map(({ kinds }) => kinds), clues]);

/** What clerks on this PC have said that a form is for. */
export class KnownForms {
  private known: Known = [];

  constructor(onChange: () => void) {
    browser.storage.local.get({ knownForms: [] }).then(({ knownForms }) => {
      this.known = knownForms as Known;
      onChange();
    }, onChange);
  }

  purposeOf(layout: Layout, filled: Filled): Purpose | undefined {
    const mark = this.known.length > 0 && markOf(layout, filled);
    return this.known.findLast(([form]) => form === mark)?.[1];
  }

  async note(layout: Layout, filled: Filled, purpose: Purpose): Promise<void> {
    const noted: Known[number] = [markOf(layout, filled), purpose];
    const { knownForms } = await browser.storage.local.get({ knownForms: [] });
    this.known = [...(knownForms as Known), noted].slice(-MAX_FORMS);
    await browser.storage.local.set({ knownForms: this.known });
  }
}
