import pLimit, { type LimitFunction } from 'p-limit';
import type { createWorker, Page, PSM, Worker, WorkerOptions } from 'tesseract.js';
import { inTime, UnreadableFile } from '../unreadable-file';

export type Recognise = (image: Uint8Array) => Promise<Page>;

const LSTM_ONLY = 1;
/** Reads a page as one block, which keeps each row of a table on one line. */
const SINGLE_BLOCK = '6' as PSM;
/** Each engine holds about 100 MB. */
const MAX_ENGINES = 2;
/** Long enough for the next file to be opened. An engine left running holds memory, and keeps Node from ending. */
const IDLE_MS = 300;

/** One tesseract.js engine a core. Each starts when a page would otherwise wait, and all stop when no file needs them. */
export class OcrPool {
  private readonly seats: Seat[];
  private readonly free: Seat[];
  private readonly whenFree: LimitFunction;
  private users = 0;
  private idle?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly load: () => Promise<{ createWorker: typeof createWorker }>,
    private readonly paths: Partial<WorkerOptions>,
    cores: number,
  ) {
    this.seats = Array.from({ length: Math.max(1, Math.min(cores, MAX_ENGINES)) }, () => ({}));
    this.free = [...this.seats];
    this.whenFree = pLimit(this.seats.length);
  }

  /** Keeps the engines running for as long as `work` does. */
  async use<Value>(work: (recognise: Recognise) => Promise<Value>): Promise<Value> {
    this.users++;
    clearTimeout(this.idle);
    try {
      return await work((image) => this.whenFree(() => this.recognise(image)));
    } finally {
      if (--this.users === 0) this.idle = setTimeout(() => this.seats.forEach(stop), IDLE_MS);
    }
  }

  private async recognise(image: Uint8Array): Promise<Page> {
    const seat = this.free.pop() as Seat;
    seat.engine ??= this.start();
    try {
      // Its types ask for a Buffer, but it takes any bytes.
      const reading = seat.engine.then((engine) =>
        engine.recognize(image as Buffer, {}, { blocks: true, text: false }),
      );
      return (await inTime(reading)).data;
    } catch (error) {
      stop(seat);
      throw error instanceof UnreadableFile ? error : new UnreadableFile('unread', `OCR failed on it (${error}).`);
    } finally {
      this.free.push(seat);
    }
  }

  private async start(): Promise<Worker> {
    // Without a handler tesseract.js also throws a failed job outside its promise, which ends the process.
    const options = { ...this.paths, cacheMethod: 'none', errorHandler: () => {} };
    // Given its language at the start, an engine that cannot load it never answers, and cannot be stopped.
    const engine = await (await this.load()).createWorker([], LSTM_ONLY, options);
    await engine.reinitialize('eng', LSTM_ONLY).catch(async () => {
      await engine.terminate();
      throw new UnreadableFile('unread', "OCR's language file could not be loaded. Install ClaimShield again.");
    });
    await engine.setParameters({
      tessedit_pageseg_mode: SINGLE_BLOCK,
      user_defined_dpi: '200',
      debug_file: '/dev/null',
    });
    return engine;
  }
}

interface Seat {
  engine?: Promise<Worker>;
}

function stop(seat: Seat): void {
  seat.engine?.then((engine) => engine.terminate()).catch(() => {});
  seat.engine = undefined;
}
