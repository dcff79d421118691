import type { Piece } from './lay-out';

/** One page of a PDF, a scan or a text. */
export interface PrintedPage {
  /** Laid out as it is printed: columns are parted by two spaces or more. */
  text: string;
  /** Where each run of words stands. Plain text has none. */
  pieces?: Piece[];
  /** Read by OCR, which can misread a digit. */
  scanned?: boolean;
}
