import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { noticesOf } from './notices';

const SHIPPED = [
  [
    'chrome-mv3',
    ['\nreact-dom ', '\ndexie ', '\npako ', 'tessdata', 'Leptonica', 'LICENSE_OPENJPEG', 'Adobe', 'ONNX Runtime'],
  ],
  ['service', ['\nantd ', '\nhono ', '\n@fontsource/noto-sans-tamil ', 'SIL OPEN FONT LICENSE', 'Bitstream Vera']],
];

test.each(SHIPPED)('the notices in .output/%s credit what it holds, and no build tool', (folder, credits) => {
  const notices = readFileSync(`.output/${folder}/NOTICES.txt`, 'utf8');
  const wanted = [...credits, 'all-MiniLM-L6-v2', 'list of ordinary words'];
  expect(wanted.filter((credit) => !notices.includes(credit))).toEqual([]);
  expect(notices).not.toContain('\nvitest ');
});

test("a package's own licence is given once, and our own files need none", () => {
  const files = ['node_modules/react/index.js', 'node_modules/react-dom/client.js', 'shared/input-error.ts'];
  const notices = noticesOf(files.map((file) => resolve(file)));
  expect(notices.split(readFileSync('node_modules/react/LICENSE', 'utf8').trim())).toHaveLength(2);
  expect(notices).toContain('\nreact-dom ');
});
