import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { EXTENSION_FOLDER } from '../../backend/platform/package-root';
import { PAGE_SCRIPTS } from '../worker/page-scripts';

const MAX_BYTES = 50_000;

test('the scripts that start with every page come to at most 50 kB', () => {
  const sizes = PAGE_SCRIPTS.flatMap(({ js }) => js).map((file) => statSync(join(EXTENSION_FOLDER, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MAX_BYTES);
});
