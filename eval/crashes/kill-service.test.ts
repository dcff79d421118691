import { expect, test } from 'vitest';
import { killService } from './kill-service';

test('twenty kills under writes lose nothing, double nothing, and leave the audit chain whole', async () => {
  const result = await killService(20);
  expect(result).toMatchObject({ lost: 0, doubled: 0, torn: 0, audit: { intact: true } });
  expect(result.acknowledged).toBeGreaterThan(80);
}, 300_000);
