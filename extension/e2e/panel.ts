import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
/** The two schemes differ in colour alone, so the other rules run once. */
const RULES_OF_COLOUR = ['color-contrast', 'link-in-text-block'];

export const region = (panel, name) => panel.getByRole('region', { name, exact: true });

/**
 * Checks a view with axe in light and dark, and that nothing is wider than the panel. With `SCREENSHOTS` naming a
 * folder, it also saves a picture of each.
 */
export async function look(page, name, { axe = true } = {}) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS) {
      const path = join(process.env.SCREENSHOTS, `${name}${colorScheme === 'dark' ? '-dark' : ''}.png`);
      await page.screenshot({ path, fullPage: Boolean(process.env.SCREENSHOTS_WHOLE) });
    }
    if (!axe) continue;
    // The usual Playwright wrapper opens a tab of its own, which would take the panel off its claim.
    if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
    const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, {
      resultTypes: ['violations'],
      ...(colorScheme === 'dark' && { runOnly: RULES_OF_COLOUR }),
    });
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}, ${colorScheme}: ${id}: ${html}`)),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
}
