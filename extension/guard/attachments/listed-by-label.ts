import { columnHeading } from '@shared/reading/dom/label-of';
import { parseDay } from '@shared/text/parse-day';
import { oneLine } from '@shared/text/phrases';
import { kindsNamed } from '../page/kinds-named';
import { ancestorsOf, isElement, textOf, wordsOf } from '../page/page-text';
import { rowsAmong } from '../page/rows';
import { ABSENT, CHECKLIST, PRESENT, SPECIMEN, UPLOADED_LIST, WAITING } from '../page/words';
import type { Listed } from './listed';
import { isWithdrawn, statusOf } from './row-status';
import type { Slot } from './slots';

const HEADING_HEIGHT = 4;
/** A longer line that names a document is advice, not a row of a list. */
const MAX_LABEL_WORDS = 12;
const ADVICE = /\b(?:please|kindly|must|should|ensure|if|once|after|before|unless|will)\b/i;
/** "Final bill amount" is a field about the paper. */
const NAMES_A_DETAIL = /^[^:–—-]*\b(?:bill|invoice|summary) (?:amount|amt|value|total|no|number|date)\b/i;
const NARROW_ROW = 'tr:not(:has(tr)):not(:has(td:nth-child(9)))';
const YES = /^(?:y|yes|[1-9])$/i;

const sameKinds = (one: Text, other: Text) => kindsNamed(wordsOf(one))[0] === kindsNamed(wordsOf(other))[0];
const headsUploads = (heading: string) => UPLOADED_LIST.test(oneLine(heading)) && !CHECKLIST.test(heading);

/** The caption, or the words just above, of the list that a row is in. */
function headingOver(row: Node): string {
  for (const box of ancestorsOf(row, HEADING_HEIGHT)) {
    const above = box.previousElementSibling;
    const heading = box.querySelector(':scope > :is(caption, legend, h2, h3, h4, h5)') ?? above;
    if (heading && heading.tagName !== 'THEAD') return `${box.getAttribute('aria-label') ?? ''} ${textOf(heading)}`;
  }
  return '';
}

/** "Yes" under a column headed "Received", or a date under "Uploaded on". */
const saysYes = (row: Node) =>
  row instanceof HTMLTableRowElement &&
  [...row.cells].some(
    (cell) => (YES.test(textOf(cell)) || parseDay(textOf(cell))) && PRESENT.test(columnHeading(cell)),
  );

/** In a `dl` or a grid, the status is in the box after the label's. */
function statusAfter(row: Node): string {
  const next = isElement(row) && !row.matches('tr, li') ? row.nextElementSibling : null;
  const status = next?.matches('dd, div, span') ? statusOf(next) : '';
  return kindsNamed(status).length > 0 || UPLOADED_LIST.exec(status)?.[0].includes(' ') ? '' : status;
}

/** The label's own words count only after a break: "Final bill: uploaded", but not "Final bill (verified copy)". */
function statusWithin(label: string): string {
  const after = label.split(/[:–—]| - |(?=[✓✔✅])|\((?=\w+\))/).slice(1);
  // "Needed: the bill, and reports where done" goes on naming papers.
  return `${after.filter((words) => kindsNamed(words).length === 0)} ${/^[✓✔✅]/.test(label) ? '✓' : ''}`;
}

/** Documents that the page shows by their type alone, with no file name. */
export function listedByLabel(
  { labels, names, captions }: Record<'labels' | 'names' | 'captions', Text[]>,
  slots: Slot[],
  taughtList: Element | null,
): Listed[] {
  // A row holds none of the claim's details, or the words of a whole summary would be its status.
  const rowOf = rowsAmong([...new Set([...labels, ...captions])]);
  return labels.flatMap((words) => {
    const label = wordsOf(words);
    const row = words.parentElement?.closest(NARROW_ROW);
    const own = row && labels.every((other) => !row.contains(other) || sameKinds(other, words)) ? row : rowOf(words);
    if (NAMES_A_DETAIL.test(label)) return [];
    if (label.split(' ').length > MAX_LABEL_WORDS || names.some((name) => own.contains(name))) return [];
    const status = oneLine(`${statusOf(own, label) || statusAfter(own)} ${statusWithin(label)}`);
    if (ADVICE.test(label) || SPECIMEN.test(`${label} ${status}`) || ABSENT.test(status) || WAITING.test(status))
      return [];
    const field = isElement(own) && own.querySelector('input:is([type=file], [type=checkbox], [type=radio])');
    // Beside a tick box, "attached" is the clerk's promise and not the portal's word.
    const ticked = field && field.getAttribute('type') !== 'file';
    const asks = field || slots.some((slot) => slot.kinds.length > 0 && slot.label.includes(label));
    const vouched =
      headsUploads(label.split(':', 1).join()) ||
      (!asks && (taughtList?.contains(own) || headsUploads(headingOver(own)) || /^(?:delete|remove)$/i.test(status)));
    const present = (PRESENT.test(status) && !ticked) || saysYes(own) || (vouched && !/\bno\b|[✗✘—]$/i.test(status));
    if (!present || isWithdrawn(words, own)) return [];
    return [{ row: own, name: '', label, kinds: kindsNamed(label), picker: null, tick: null, gone: false }];
  });
}
