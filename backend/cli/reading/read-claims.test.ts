import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_PAGE_ELEMENTS } from '@shared/reading/limits';
import { afterAll, expect, test } from 'vitest';
import { letterAsPdf, letterAsScan } from '../../../eval/read/print-letter';
import { readClaims } from './read-claims';

const folder = mkdtempSync(join(tmpdir(), 'claimshield-read-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const LETTER = 'Star Health Insurance\n\nClaim No: 7731906\nStatus: Rejected\nClaimed Amount: Rs. 45,000\n';
const PAGE = `<p>${LETTER.replaceAll('\n', '<br>')}</p>`;
const message = (type, encoding, body) =>
  `MIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n boundary="b"\r\n\r\n--b\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n--b--\r\n`;

test.each([
  ['utf-16.html', () => Buffer.from(`\uFEFF${PAGE}`, 'utf16le')],
  ['page-without-an-extension', () => PAGE],
  ['scripted.html', () => `${PAGE}<script>document.body.remove()</script>`],
  ['frame.html', () => `<iframe srcdoc="${PAGE}"></iframe>`],
  ['shadow.html', () => `<x-claim><template shadowrootmode="closed"><slot></slot></template>${PAGE}</x-claim>`],
  ['page.mhtml', () => message('text/html', 'quoted-printable', PAGE.replace('7731', '77=\r\n3=31'))],
  ['mail.eml', () => message('text/plain', 'base64', Buffer.from(LETTER).toString('base64'))],
  ['letter.pdf', () => letterAsPdf(LETTER)],
  ['scan.jpg', () => letterAsScan(LETTER, 1)],
])('reads %s', async (name, content) => {
  expect((await readClaims(saved(name, content()))).claims).toMatchObject([
    { claim: { claimNumber: '7731906', payer: 'star_health', status: 'denied', claimedPaise: 4_500_000 } },
  ]);
});

test.each([
  ['wide.html', '<p>'.repeat(MAX_PAGE_ELEMENTS + 1)],
  ['deep.html', '<div>'.repeat(5000)],
])('refuses %s by name', async (name, html) => {
  await expect(readClaims(saved(name, html))).rejects.toThrow(`${name}: too large to read`);
});
