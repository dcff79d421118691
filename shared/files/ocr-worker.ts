import type { createWorker, PSM, Worker, WorkerOptions } from 'tesseract.js';
import type { Engines } from './engines';
import { inTime, UnreadableFile } from './unreadable-file';

const LSTM_ONLY = 1;
/** Reads a page as one block, which keeps each row of a table on one line. */
const SINGLE_BLOCK = '6' as PSM;
/** Long enough for the next page to be made ready. An engine left running holds memory, and keeps Node from ending. */
const IDLE_MS = 300;

/** One tesseract.js engine that takes pages in turn. It starts when a scan needs it and stops when none does. */
export function ocrWorker(
  load: () => Promise<{ createWorker: typeof createWorker }>,
  paths: Partial<WorkerOptions>,
): Engines['recognise'] {
  let started: Promise<Worker> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let idle: ReturnType<typeof setTimeout> | undefined;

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

  function stop(): void {
    started?.then((worker) => worker.terminate()).catch(() => {});
    started = undefined;
  }

  async function recognise(image: Uint8Array) {
    clearTimeout(idle);
    started ??= start();
    try {
      // Its types ask for a Buffer, but it takes any bytes.
      return (await inTime(started.then((worker) => worker.recognize(image as Buffer, {}, { blocks: true })))).data;
    } catch (error) {
      stop();
      throw error instanceof UnreadableFile ? error : new UnreadableFile('unread', `OCR failed on it (${error}).`);
    } finally {
      idle = setTimeout(stop, IDLE_MS);
    }
  }

  return (image) => {
    const page = queue.then(() => recognise(image));
    queue = page.catch(() => {});
    return page;
  };
}
