import { specs, LIB } from './spec.mjs';
const PICK = { an:['.ant-select','.ant-select-item-option'], mu:['[role=combobox]','[role=option]'], pr:['.p-dropdown','.p-dropdown-item'], rs:['.rs-picker-toggle','.rs-picker-select-menu-item'], el:['.el-select','.el-select-dropdown__item'] };
export const forms = specs.map(s => {
 const o = s.o, at = page => o.frame ? page.frameLocator('#main') : page;
 const pick = async (page, id, text) => { const k = PICK[s.lib];
  if (!k) return at(page).locator('#' + id).selectOption({ label: text });
  await page.locator(`#w-${id} ${k[0]}`).first().click(); await page.locator(k[1] + ':visible', { hasText: text }).first().click(); await page.waitForTimeout(350); };
 const next = async (page, nav) => { await at(page).locator('.js-next:visible').click(); if (nav) await page.waitForURL(`**/${s.id}2.html`); };
 return { id: s.id, library: LIB[s.lib], purpose: s.purpose, sendsTo: s.to, papers: s.papers,
  ...(o.later || !s.slots.length ? {} : { uploadsTo: s.up, uploaded: s.uploaded, ...(s.failed && { failed: s.failed }) }),
  accepted: { status: 200, body: o.post ? '<html><body><h3>Saved successfully. Inward no. 2026/88412</h3></body></html>' : { success: true, referenceNo: 'INW-88412' } },
  ...(s.purpose == 'claim' && { omit: s.omit, fail: s.fail, wrong: s.wrong }),
  async fill(page) {
   for (const f of s.fields) await (f.opts ? pick(page, f.id, f.v) : at(page).locator('#' + f.id).fill(f.v));
   if (o.wiz || o.second) await next(page, o.second);
  },
  async attach(page, key, file) {
   const slot = s.slots.find(x => x.keys.includes(key)), box = at(page).locator('#' + slot.id);
   if (s.types) await pick(page, 'dt', s.types[slot.keys.indexOf(key)]);
   if (s.lib == 'dz') { const [c] = await Promise.all([page.waitForEvent('filechooser'), box.locator('.dropzone').click({ position: { x: 8, y: 8 } })]); await c.setFiles(file); }
   else { if (s.lib == 'up' && await box.locator('.uppy-DashboardContent-addMore').count()) await box.locator('.uppy-DashboardContent-addMore').click();
    await box.locator('input[type=file]').first().setInputFiles(file); }
   await page.waitForTimeout(s.lib == 'fp' ? 900 : 250);
   if (o.manual) { const b = box.locator('button', { hasText: 'Upload' }); if (await b.isEnabled()) await b.click(); }
  },
  async send(page) {
   if (o.wiz || o.review) await next(page, o.review);
   if (o.native) page.once('dialog', d => d.accept().catch(() => {}));
   await at(page).locator('#go').click({ noWaitAfter: true });
   if (o.modal) await at(page).getByRole('button', { name: 'Yes, continue' }).click({ noWaitAfter: true, timeout: 5000 });
  } };
});
