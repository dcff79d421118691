import type { createWorker, Page, PSM, Worker, WorkerOptions } from 'tesseract.js';

const LSTM_ONLY = 1;
/** Reads a page as one block, which keeps each row of a table on one line. */
const SINGLE_BLOCK = '6' as PSM;

/** A tesseract.js worker that starts when the first scan needs it. */
export function ocrWorker(load: () => Promise<{ createWorker: typeof createWorker }>, paths: Partial<WorkerOptions>) {
  let started: Promise<Worker> | undefined;

  async function start(): Promise<Worker> {
    // Without a handler tesseract.js also throws a failed job outside its promise, which ends the process.
    const options = { ...paths, cacheMethod: 'none', errorHandler: () => {} };
    const worker = await (await load()).createWorker('eng', LSTM_ONLY, options);
    await worker.setParameters({
      tessedit_pageseg_mode: SINGLE_BLOCK,
      user_defined_dpi: '200',
      debug_file: '/dev/null',
    });
    return worker;
  }

  return {
    async recognise(image: Uint8Array): Promise<Page> {
      started ??= start();
      // Its types ask for a Buffer, but it takes any bytes.
      return (await (await started).recognize(image as Buffer, {}, { blocks: true })).data;
    },
    stop(): void {
      started?.then((worker) => worker.terminate()).catch(() => {});
      started = undefined;
    },
  };
}
