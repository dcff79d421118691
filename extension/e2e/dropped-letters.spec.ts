import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { EXTENSION_FOLDER } from '../../backend/platform/package-root';
import { eml, msg } from '../../backend/testing/mail';
import { lockedPdf } from '../../eval/classify/render';
import { openPanel, startDesk } from './desk';
import { region } from './panel';

/** Later than Chrome 120 or Firefox 140, which the manifest admits. */
const TOO_NEW = [
  ...['URL.parse', 'Promise.try', 'RegExp.escape', 'Error.isError', 'Math.sumPrecise', 'Array.fromAsync'],
  ...['Uint8Array.fromBase64', 'Uint8Array.fromHex', 'Iterator.from', 'Document.parseHTMLUnsafe'],
  ...['toBase64', 'toHex'].map((name) => `Uint8Array.prototype.${name}`),
  ...['getOrInsert', 'getOrInsertComputed'].map((name) => `Map.prototype.${name}`),
  ...['union', 'intersection', 'difference', 'isSubsetOf', 'isDisjointFrom'].map((name) => `Set.prototype.${name}`),
  ...['map', 'filter', 'flatMap', 'some', 'every', 'find', 'toArray'].map((name) => `Iterator.prototype.${name}`),
  ...['Blob.prototype.bytes', 'Response.prototype.bytes', 'ReadableStream.prototype[Symbol.asyncIterator]'],
];

const sample = (name) => readFileSync(`eval/cases/files/${name}`);
const PAGE = '<h1>Star Health</h1><dl><dt>Claim No<dd>CIR/2026/1001<dt>Status<dd>Rejected</dl>';

let desk = null;
let panel = null;

test.beforeAll(async () => {
  desk = await startDesk();
  panel = await openPanel(await desk.openPc('clerk'));
  await panel.addInitScript(TOO_NEW.map((name) => `delete ${name};`).join(''));
});
test.afterAll(() => desk?.close());

async function drop(name, bytes) {
  await panel.reload();
  expect(await panel.evaluate(() => 'parse' in URL)).toBe(false);
  await panel.getByLabel("Choose a payer's letter").setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
}

test('the panel reads a letter of every format, with only what the oldest admitted browser has', async () => {
  test.slow();
  const settlement = { name: 'letter.pdf', bytes: sample('values-in-form-fields.pdf') };
  for (const [name, bytes, shown] of [
    ['letter.pdf', settlement.bytes, /Care Health.*93310457/],
    ['mail.eml', sample('letter-only-in-attachment.eml'), /Partly paid.*93310457/],
    ['mail.msg', msg({ text: 'Our letter is attached.', attachments: [settlement] }), /Partly paid.*93310457/],
    ['query.docx', sample('query.docx'), /Niva Bupa.*Query.*NB-5520931/],
    ['fax.tif', sample('denial-group4.tif'), /Star Health.*Denied.*7731906/],
    ['nhcx.json', sample('nhcx-claim-response.json'), /HDFC ERGO.*Denied.*HX-26-440071/],
    ['saved.html', PAGE, /Star Health.*Denied.*CIR\/2026\/1001/],
  ]) {
    await drop(name, bytes);
    await expect(region(panel, 'Claim'), name).toContainText(shown, { timeout: 60_000 });
  }
  await drop('mail.eml', eml({ attachments: [{ name: 'locked.pdf', bytes: await lockedPdf() }] }));
  await expect(panel.locator('body')).toContainText(/locked\.pdf was not read.*password/);
});

test("the worker and the scripts that run in a portal's page call nothing too new", () => {
  const names = TOO_NEW.filter((name) => !name.startsWith('Iterator.prototype')).map((name) =>
    name.replace(/^\w+\.prototype/, ''),
  );
  for (const script of readdirSync(EXTENSION_FOLDER).filter((name) => name.endsWith('.js'))) {
    const code = readFileSync(join(EXTENSION_FOLDER, script), 'utf8');
    // A library may call one after asking whether it is there, as jose does.
    const isAskedFor = (name) => [')', '?', '==='].some((after) => code.includes(name + after));
    const unguarded = names.filter((name) => code.includes(`${name}(`) && !isAskedFor(name));
    expect(unguarded, script).toEqual([]);
  }
});
