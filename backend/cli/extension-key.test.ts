import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_KEY } from '@shared/api/version';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/test-service';
import { keyForBuildIn } from './extension-key';

test('a build keeps the id that its folder had, and a first build has the usual one', () => {
  const folder = scratchFolder();
  const after = (manifest) => {
    writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
    return keyForBuildIn(folder);
  };
  expect(keyForBuildIn(folder)).toBe(EXTENSION_KEY);
  expect(after({ version: '0.2.0', key: EXTENSION_KEY })).toBe(EXTENSION_KEY);
  expect(after({ version: '0.1.0' })).toBeUndefined();
  expect(after({ version: '0.2.0' })).toBeUndefined();
});
