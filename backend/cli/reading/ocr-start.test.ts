import { OcrPool } from '@shared/documents/files/scan/ocr-pool';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/test-service';

test('without its language file OCR says so at once, and leaves no engine running', async () => {
  const exits = [];
  const watch = (worker) => exits.push(new Promise((resolve) => worker.once('exit', resolve)));
  process.on('worker', watch);
  const pool = new OcrPool(() => import('tesseract.js'), { langPath: scratchFolder() }, 1);
  await expect(pool.use((recognise) => recognise(new Uint8Array()))).rejects.toThrow(/language file/);
  process.off('worker', watch);
  expect(await Promise.all(exits)).toHaveLength(1);
});
