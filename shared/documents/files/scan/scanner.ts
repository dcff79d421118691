import { MAX_SCANNED_PAGES } from '../limits';
import type { PrintedPage } from '../printed-page';
import { tooLong } from '../unreadable-file';
import type { OnProgress } from './engines';
import type { GreyImage } from './grey-image';
import type { OcrPool } from './ocr-pool';
import { prepareScan, readScan } from './read-scan';
import { type Skim, skimScan } from './skim-scan';

export interface ScanOptions {
  onProgress?: OnProgress;
  /** For a long scan of which not every word is wanted. */
  skim?: Skim;
}

/** Pages in hand at once, so that the next is made ready while others are read or wait on one. */
const LANES = 5;
/** A shorter scan is soon read whole. */
const MIN_SKIMMED_PAGES = 8;

export const NO_PRINT: PrintedPage = { text: '', pieces: [], scanned: true };

/** Reads the pictures of one file and its attachments by OCR. */
export class Scanner {
  private pages = 0;
  private done = 0;

  constructor(
    private readonly ocr: OcrPool,
    private readonly options: ScanOptions,
  ) {}

  /** Each picture is drawn only when its turn comes, so that a long scan takes no more memory than a short one. */
  async read(pictures: (() => Promise<GreyImage>)[]): Promise<PrintedPage[]> {
    if (pictures.length === 0) return [];
    if (this.pages + pictures.length > MAX_SCANNED_PAGES) throw tooLong(`${MAX_SCANNED_PAGES} scanned pages`);
    this.pages += pictures.length;
    const read: (PrintedPage | null)[] = [];
    const skim = pictures.length >= MIN_SKIMMED_PAGES ? this.options.skim : undefined;
    const queue = [...pictures.entries()];
    let drawing: Promise<unknown> = Promise.resolve();
    await this.ocr.use(async (recognise) => {
      const lane = async () => {
        for (let next = queue.shift(); next; next = queue.shift()) {
          const [at, draw] = next;
          const preparing = drawing.then(draw).then(prepareScan);
          drawing = preparing;
          const image = await preparing;
          read[at] = image && (await (skim ? skimScan(image, recognise, skim) : readScan(image, recognise)));
          this.options.onProgress?.({ page: ++this.done, pages: this.pages });
        }
      };
      const lanes = Array.from({ length: LANES }, () => lane().finally(() => queue.splice(0)));
      await Promise.allSettled(lanes);
      await Promise.all(lanes);
    });
    // A page without print among printed ones is the back of a sheet. By itself, it is a picture that could not be read.
    const blank = read.some(Boolean) ? { text: '', pieces: [] } : NO_PRINT;
    return read.map((page) => page ?? blank);
  }
}
