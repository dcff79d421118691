import { expect, test } from '@playwright/test';
import { cases, DOCUMENTS, start } from '../../eval/cases/guard/submit-paths/server.mjs';
import { startDesk } from './desk';
import { ACTION_MS, badgeIn, SETTLE_MS } from './guard-page';

let desk = null;
let pc = null;
let portal = null;
let page = null;

/** The page may still be on its way to the reply to the last send, which interrupts the first try. */
const visit = (page, url) => expect(() => page.goto(url)).toPass();

test.beforeAll(async () => {
  portal = await start();
  desk = await startDesk();
  pc = await desk.openPc('clerk', { portals: [portal.origin, portal.otherOrigin] });
  page = await pc.context.newPage();
  page.setDefaultTimeout(ACTION_MS);
});

test.beforeEach(() => portal.reset());

test.afterAll(async () => {
  await desk.close();
  await portal.close();
});

for (const way of cases.filter(({ kind }) => kind === 'claim')) {
  test(`${way.title}: stopped when incomplete, and arrives once and unchanged when complete`, async () => {
    await visit(page, portal.urlOf(way));
    await way.drive(page, { omit: ['NS1 antigen report'] });
    const frame = way.id.endsWith('origin-frame') ? page.frameLocator('iframe') : page;
    await expect(badgeIn(frame)).toContainText(/Blocked: not sent.*NS1 antigen report is missing/);
    expect(portal.count(way)).toBe(0);

    await visit(page, portal.urlOf(way));
    await way.drive(page, { ready: () => expect(badgeIn(frame)).toContainText('Can be sent') });
    await expect.poll(() => portal.count(way)).toBe(1);
    await page.waitForTimeout(SETTLE_MS);
    const arrived = portal.received.filter(({ kind }) => kind === 'claim');
    expect(arrived).toMatchObject([{ documents: Object.keys(DOCUMENTS), fields: { f5: '48500', ...way.submitter } }]);
  });
}

for (const other of cases.filter(({ kind }) => kind !== 'claim')) {
  test(`${other.title}: passes beside an incomplete packet`, async () => {
    await visit(page, portal.urlOf(other));
    await other.drive(page, { omit: ['Discharge summary'] });
    await expect.poll(() => portal.count(other)).toBe(1);
  });
}
