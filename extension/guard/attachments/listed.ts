import { columnHeading, declaredLabel } from '@shared/reading/dom/label-of';
import { oneLine } from '@shared/text/phrases';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { fieldValue, labelBeside } from '../page/fields';
import { kindsNamed } from '../page/kinds-named';
import type { PageIndex } from '../page/page-index';
import { isElement, parentOf, wordsOf } from '../page/page-text';
import { rowsAmong } from '../page/rows';
import { ABSENT, FILE_NAME, HINT, PRESENT, SPECIMEN } from '../page/words';
import { listedByLabel } from './listed-by-label';
import { isWithdrawn, statusOf } from './row-status';
import type { Slot } from './slots';

const MAX_LISTED = 150;
const MAX_NAME_WORDS = 6;
const NOT_A_LIST = 'nav, [role=navigation], [role=listbox], [role=menu], [role=combobox], [role=alert], button';

/** A document that the page shows as attached, or as no longer attached. */
export interface Listed {
  row: Node;
  /** The words that hold the file's name. Empty when the portal shows only the document's type. */
  name: string;
  /** The element that shows those words. */
  face?: Element | null;
  label: string;
  /** The label is only what stands before the file, or names several papers, as a checklist does. */
  isGuess?: boolean;
  kinds: DocumentKind[];
  /** A document-type list in the row, whose choice may change without a change to the page. */
  picker: Element | null;
  tick: HTMLInputElement | null;
  gone: boolean;
}

/** One line may list several: "Attached: ds.pdf, bill.pdf". */
function filesIn(line: string): string[] {
  const files = line.split(/[,;|·] ?| and |(?<=\.(?:pdf|jpe?g|png)) (?=\w)/i).filter((part) => FILE_NAME.test(part));
  return files.length > 1 ? files : [line];
}

/** The document types named in a row, outside the file's own name. */
function labelIn(row: Node, labels: Text[], slots: Slot[], name: Text, line: string): string {
  const slot = slots.find((candidate) => candidate.kinds.length > 0 && candidate.row.contains(name));
  const beside = labels.filter((label) => row.contains(label)).map(wordsOf);
  // "Final bill: scan3.pdf" and "scan3.pdf (Final bill)" give both in one line.
  const inline = line.split(/ [-–—|] |: |[()[\]]/).filter((part) => !FILE_NAME.test(part));
  const own = oneLine([...(beside.length > 1 && !isTableRow(row) ? [] : beside), ...inline].join(' '));
  return kindsNamed(own).length > 0 ? own : (slot?.label ?? '');
}

/** In a grid, a `dl` or a list under small headings, the label comes before the file and shares no box with it. */
function labelBefore(name: Text): string {
  const { parentElement } = name;
  if (!parentElement || parentElement.closest('tr') || kindsNamed(wordsOf(name)).length > 0) return '';
  const before = labelBeside(parentElement, { wanted: (text) => !FILE_NAME.test(text) });
  return before.split(' ').length < MAX_NAME_WORDS && kindsNamed(before).length === 1 ? before : '';
}

/** A tick box that says whether the row's file goes with the packet. */
function tickIn(row: Node): HTMLInputElement | null {
  const box = isElement(row) ? row.querySelector<HTMLInputElement>('[type=checkbox]') : null;
  return box && /include|attach|send|enclose/i.test(`${declaredLabel(box)} ${columnHeading(box)}`) ? box : null;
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
    const gone = ABSENT.test(`${status} ${name.replace(/\S+\.\w+/g, '')}`) || isWithdrawn(words, row);
    const picker = isElement(row) ? row.querySelector('select') : null;
    const ownPicker = slots.some(({ pickers }) => picker && pickers.includes(picker) && !isTableRow(row))
      ? null
      : picker;
    return filesIn(name).map((file) => {
      const stated = labelIn(sharesRow ? tableRow : row, labels, slots, words, file);
      const label = stated || labelBefore(words);
      return {
        row,
        name: file,
        face: words.parentElement,
        label,
        isGuess: !stated || (kindsNamed(stated).length > 1 && stated.split(' ').length > MAX_NAME_WORDS),
        kinds: kindsNamed(label),
        picker: ownPicker,
        tick: tickIn(row),
        gone,
      };
    });
  });
}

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
  const captions = index.texts('captions').slice(0, MAX_LISTED);
  return [...listedByName(names, labels, slots), ...listedByLabel({ labels, names, captions }, slots, taughtList)];
}

export function kindsListed({ picker, kinds }: Listed): DocumentKind[] {
  const chosen = picker ? kindsNamed(fieldValue(picker)) : [];
  return chosen.length > 0 ? chosen : kinds;
}
