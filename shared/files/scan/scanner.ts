import type { OnProgress } from '../engines';
import { MAX_SCANNED_PAGES } from '../limits';
import type { PrintedPage } from '../printed-page';
import { tooLong } from '../unreadable-file';
import type { GreyImage } from './grey-image';
import type { OcrPool } from './ocr-pool';
import { prepareScan, readScan } from './read-scan';

export interface ScanOptions {
  onProgress?: OnProgress;
}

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
    const queue = [...pictures.entries()];
    let drawing: Promise<unknown> = Promise.resolve();
    await this.ocr.use(async (recognise) => {
      const lane = async () => {
        for (let next = queue.shift(); next; next = queue.shift()) {
          const [at, draw] = next;
          const preparing = drawing.then(draw).then(prepareScan);
          drawing = preparing;
          const image = await preparing;
          read[at] = image && (await readScan(image, recognise));
          this.options.onProgress?.({ page: ++this.done, pages: this.pages });
        }
      };
      // One lane more than there are engines, so that a page is made ready while the others are read.
      const lanes = Array.from({ length: this.ocr.size + 1 }, () => lane().finally(() => queue.splice(0)));
      await Promise.allSettled(lanes);
      await Promise.all(lanes);
    });
    // A page without print among printed ones is the back of a sheet. By itself, it is a picture that could not be read.
    const blank = read.some(Boolean) ? { text: '', pieces: [] } : NO_PRINT;
    return read.map((page) => page ?? blank);
  }
}
