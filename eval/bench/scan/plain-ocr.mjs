// The baseline: one tesseract.js worker with its default settings and our language data, on each whole page. It is
// handed the JPEGs as they lie in the PDF, so it pays nothing for drawing pages.
import { readFileSync } from 'node:fs';
import { createWorker } from 'tesseract.js';

const JPEG_START = Buffer.from([0xff, 0xd8, 0xff]);

const pdf = readFileSync(process.argv[2]);
const worker = await createWorker('eng', 1, {
  langPath: 'node_modules/@tesseract.js-data/eng/4.0.0_best_int',
  cacheMethod: 'none',
});
let pages = 0;
for (let start = pdf.indexOf(JPEG_START); start >= 0; pages++) {
  const end = pdf.indexOf('endstream', start);
  await worker.recognize(pdf.subarray(start, end));
  start = pdf.indexOf(JPEG_START, end);
}
await worker.terminate();
console.log(pages);
