import { expect, it } from 'vitest';
import { inTime } from './unreadable-file';

it('gives up on a step that never ends', async () => {
  await expect(inTime(new Promise(() => {}), 5)).rejects.toMatchObject({ state: 'oversized' });
});
