import type { DocumentKind } from '@shared/documents/kinds';
import { columnHeadingOf, fieldValue } from './field-labels';
import { kindsNamed } from './kinds-named';
import type { PageIndex } from './page-index';
import { ancestorsOf, isElement, parentOf, textOf, tidy } from './page-text';
import { statusOf } from './row-status';
import { rowsAmong } from './rows';
import type { Slot } from './slots';
import { ABSENT, FILE_NAME, HINT, PRESENT, SPECIMEN, UPLOADED_LIST, WAITING } from './words';

const MAX_LISTED = 150;
const HEADING_HEIGHT = 4;
/** A longer line that names a document is advice, not a row of a list. */
const MAX_LABEL_WORDS = 12;
const MAX_NAME_WORDS = 6;
const ADVICE = /\b(?:please|kindly|must|should|ensure|if|once|after|before|unless|will)\b/i;
const NOT_A_LIST = 'nav, [role=navigation], [role=listbox], [role=menu], [role=combobox], [role=alert], button';

/** A document that the page shows as attached, or as no longer attached. */
export interface Listed {
  row: Node;
  /** The words that hold the file's name. Empty when the portal shows only the document's type. */
  name: string;
  label: string;
  kinds: DocumentKind[];
  /** A document-type list in the row, whose choice may change without a change to the page. */
  picker: Element | null;
  gone: boolean;
}

const wordsOf = (node: Node) => tidy(node.nodeValue);

/** Hidden or struck out in its own right. A row in a tab or a step that is not showing still counts. */
function isWithdrawn(words: Text, row: Node): boolean {
  for (const box of ancestorsOf(words)) {
    const { display, textDecorationLine } = getComputedStyle(box);
    const isStep = box === row && box.querySelector('ul, ol, table, h1, h2, h3, h4, legend');
    if ((display === 'none' && !isStep) || textDecorationLine.includes('line-through')) return true;
    if (box === row || !row.contains(box)) break;
  }
  return false;
}

/** The caption, or the words just above, of the list that a row is in. */
function headingOver(row: Node): string {
  for (const box of ancestorsOf(row, HEADING_HEIGHT)) {
    const above = box.previousElementSibling;
    const heading = box.querySelector(':scope > :is(caption, legend, h2, h3, h4, h5)') ?? above;
    if (heading && heading.tagName !== 'THEAD') return `${box.getAttribute('aria-label') ?? ''} ${textOf(heading)}`;
  }
  return '';
}

/** The document types named in a row, outside the file's own name. */
function labelIn(row: Node, labels: Text[], slots: Slot[], name: Text): string {
  const slot = slots.find((candidate) => candidate.kinds.length > 0 && candidate.row.contains(name));
  const beside = labels.filter((label) => row.contains(label)).map(wordsOf);
  // "Final bill: scan3.pdf" and "scan3.pdf (Final bill)" give both in one line.
  const inline = wordsOf(name)
    .split(/ [-–—|] |: |[()[\]]/)
    .filter((part) => !FILE_NAME.test(part));
  const own = tidy([...(beside.length > 1 && !isTableRow(row) ? [] : beside), ...inline].join(' '));
  return kindsNamed(own).length > 0 ? own : (slot?.label ?? '');
}

const isTableRow = (row: Node) => isElement(row) && row.matches('tr, li, [role=row]');

function listedByName(names: Text[], labels: Text[], slots: Slot[]): Listed[] {
  const rowOf = rowsAmong(names);
  return names.flatMap((words) => {
    const name = wordsOf(words);
    const tableRow = words.parentElement?.closest('tr');
    const own = rowOf(words);
    // Several files may share the row of one document type, while one small row must not swallow a checklist.
    const sharesRow = tableRow && labels.filter((label) => tableRow.contains(label)).length === 1;
    const swallows = !isTableRow(own) && labels.filter((label) => own.contains(label)).length > 1;
    const row = swallows ? (parentOf(words) ?? words) : own;
    const status = statusOf(row, name);
    if (
      SPECIMEN.test(name) ||
      (HINT.test(name) && name.split(' ').length > MAX_NAME_WORDS) ||
      (SPECIMEN.test(status) && !PRESENT.test(status))
    )
      return [];
    const label = labelIn(sharesRow ? tableRow : row, labels, slots, words);
    const gone = ABSENT.test(`${status} ${name.replace(/\S+\.\w+/g, '')}`) || isWithdrawn(words, row);
    const picker = isElement(row) ? row.querySelector('select') : null;
    const ownPicker = slots.some(({ pickers }) => picker && pickers.includes(picker) && !isTableRow(row))
      ? null
      : picker;
    return [{ row, name, label, kinds: kindsNamed(label), picker: ownPicker, gone }];
  });
}

function listedByLabel(labels: Text[], names: Text[], taughtList: Element | null): Listed[] {
  const rowOf = rowsAmong(labels);
  return labels.flatMap((words) => {
    const label = wordsOf(words);
    const row = words.parentElement?.closest('tr:not(:has(tr)):not(:has(td + td + td + td + td + td + td + td + td))');
    const own = row && labels.every((other) => !row.contains(other) || sameKinds(other, words)) ? row : rowOf(words);
    if (label.split(' ').length > MAX_LABEL_WORDS || names.some((name) => own.contains(name))) return [];
    // The label's own words count only after a break: "Final bill: uploaded", but not "Final bill (verified copy)".
    const status =
      `${statusOf(own, label)} ${label.split(/[:–—]| - |(?=[✓✔✅])|\((?=\w+\))/).slice(1)} ${/^[✓✔✅]/.test(label) ? '✓' : ''}`.trim();
    if (ADVICE.test(label) || SPECIMEN.test(status) || ABSENT.test(status) || WAITING.test(status)) return [];
    const asks = isElement(own) && own.querySelector('input[type=file], input[type=checkbox], input[type=radio]');
    // Beside a tick box, "attached" is the clerk's promise and not the portal's word.
    const ticked = asks && asks.getAttribute('type') !== 'file';
    const vouched = !asks && (taughtList?.contains(own) || UPLOADED_LIST.test(headingOver(own)));
    const present = (PRESENT.test(status) && !ticked) || saysYes(own) || (vouched && !/\bno\b|[✗✘—]$/i.test(status));
    if (!present || isWithdrawn(words, own)) return [];
    return [{ row: own, name: '', label, kinds: kindsNamed(label), picker: null, gone: false }];
  });
}

const sameKinds = (one: Text, other: Text) => kindsNamed(wordsOf(one))[0] === kindsNamed(wordsOf(other))[0];

/** "Yes" under a column headed "Received". */
const saysYes = (row: Node) =>
  row instanceof HTMLTableRowElement &&
  [...row.cells].some(
    (cell) => /^(?:y|yes|[1-9])$/i.test(textOf(cell)) && PRESENT.test(columnHeadingOf(cell.firstChild ?? cell)),
  );

/** After an upload by script, or on a later visit, the file inputs are empty and only the page's own list tells. */
export function findListed(index: PageIndex, slots: Slot[], taughtList: Element | null): Listed[] {
  const counts = (words: Text) =>
    !words.parentElement?.closest(NOT_A_LIST) &&
    (!taughtList || taughtList.contains(words) || slots.some(({ row }) => row.contains(words)));
  const names = index.texts('fileNames').filter(counts).slice(0, MAX_LISTED);
  const labels = index
    .texts('documentLabels')
    .filter((words) => !names.includes(words) && counts(words))
    .slice(0, MAX_LISTED);
  return [...listedByName(names, labels, slots), ...listedByLabel(labels, names, taughtList)];
}

export function kindsListed({ picker, kinds }: Listed): DocumentKind[] {
  const chosen = picker ? kindsNamed(fieldValue(picker)) : [];
  return chosen.length > 0 ? chosen : kinds;
}
