import { kindsOfFamily } from '../../vocabulary/document-kinds';
import { isAnyOf } from '../facts/paper-kinds';
import type { PrintedPage } from '../files/printed-page';
import type { Skim } from '../files/scan/skim-scan';
import { classify } from './classify';

/** One row anywhere on a report makes it another kind of report. */
const TOLD_BY_ROWS = [...kindsOfFamily('laboratory'), ...kindsOfFamily('radiology')];

const kindsOn = ({ text }: PrintedPage) => classify({ name: '', pages: [text] }).kinds;

/**
 * Most pages of a merged scan are one more sheet of a paper already met. The first page whose head shows a kind is read
 * whole. If that bears its head out, later pages with such a head are not read further.
 */
export function skimForKinds(): Skim {
  const borneOut = new Map<string, Promise<boolean>>();
  return async (head, readWhole) => {
    const kinds = kindsOn(head);
    if (kinds.length === 0 || isAnyOf(kinds, TOLD_BY_ROWS)) return readWhole();
    const earlier = borneOut.get(kinds.join());
    if (earlier) return (await earlier) ? head : readWhole();
    const whole = readWhole();
    const isSame = (page: PrintedPage) => kindsOn(page).join() === kinds.join();
    borneOut.set(
      kinds.join(),
      whole.then(isSame, () => false),
    );
    return whole;
  };
}
