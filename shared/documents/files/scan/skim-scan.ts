import type { PrintedPage } from '../printed-page';
import { type GreyImage, rowsOf, toPgm } from './grey-image';
import type { Recognise } from './ocr-pool';
import { piecesOf, readEitherWayUp, readScan, scannedPage } from './read-scan';

/** Given a page's head, answers with that head if it is enough, or else with the whole page. */
export type Skim = (head: PrintedPage, readWhole: () => Promise<PrintedPage>) => Promise<PrintedPage>;

/** In a prepared scan, whose letters are of one size, the first eight or ten lines end between these rows. */
const HEAD_END = { from: 560, to: 700 };

/** The whitest row, so that no line is cut through. */
function endOfHead(image: GreyImage): number {
  let best = { row: HEAD_END.from, light: 0 };
  for (let row = HEAD_END.from; row < HEAD_END.to; row++) {
    const light = rowsOf(image, row - 2, row + 2).data.reduce((sum, shade) => sum + shade, 0);
    if (light > best.light) best = { row, light };
  }
  return best.row;
}

/** OCR costs by the line, so this reads a page's head first, and the rest only when `skim` asks for it. */
export async function skimScan(image: GreyImage, recognise: Recognise, skim: Skim): Promise<PrintedPage> {
  if (image.height <= HEAD_END.to * 1.5) return readScan(image, recognise);
  const { upright, pieces, isSure } = await readEitherWayUp(image, recognise, (page) =>
    rowsOf(page, 0, endOfHead(page)),
  );
  // A head that is all logo does not tell which way up the page lies.
  if (!isSure) return readScan(image, recognise);
  return skim(scannedPage(pieces), async () => {
    const top = endOfHead(upright);
    const rest = piecesOf(await recognise(toPgm(rowsOf(upright, top, upright.height))));
    return scannedPage([...pieces, ...rest.map((piece) => ({ ...piece, y: piece.y + top }))]);
  });
}
