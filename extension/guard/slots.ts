import type { DocumentKind } from '@shared/documents/kinds';
import { columnHeadingOf, fieldValue, isFileInput, nameOf, ownLabelOf, wordsBefore } from './field-labels';
import { kindsNamed } from './kinds-named';
import type { PageIndex } from './page-index';
import { ancestorsOf, isElement, parentOf, textOf, tidy } from './page-text';
import { rowsAmong } from './rows';
import { CATCH_ALL, FILE_NAME } from './words';

const MAX_SLOTS = 100;
const MAX_OPTIONS = 60;
const PICKER_HEIGHT = 4;
const PICKERS = 'select, [role=combobox], input[list], input[type=radio]';
/** A label that names this many kinds is a checklist, not the name of one slot. */
const CHECKLIST = 3;

/** A place that takes files: a file input or a drop zone. */
export interface Slot {
  element: Element;
  /** The box around it, which holds its label, its status and its buttons. */
  row: Node;
  label: string;
  /** What its label asks for. Empty when it takes anything. */
  kinds: DocumentKind[];
  /** The document-type lists or radio buttons that say what the next file is. */
  pickers: Element[];
}

const namesKind = (text: string) => kindsNamed(text).length > 0;

/** A row's words without the names of the files in it, which say nothing about the slot. */
const withoutFiles = (row: Node) =>
  textOf(row, (element) => element.childElementCount === 0 && FILE_NAME.test(element.textContent ?? ''));

function picksKind(picker: Element): boolean {
  if (!(picker instanceof HTMLSelectElement))
    return picker.matches('[type=radio]') ? namesKind(ownLabelOf(picker)) : true;
  return [...picker.options].slice(0, MAX_OPTIONS).filter(({ text }) => namesKind(text)).length > 1;
}

function pickersOf(element: Element, peers: Element[]): Element[] {
  for (const box of ancestorsOf(element, PICKER_HEIGHT)) {
    if (peers.some((peer) => peer !== element && box.contains(peer))) break;
    const pickers = [...box.querySelectorAll(PICKERS)].slice(0, MAX_OPTIONS).filter(picksKind);
    if (pickers.length > 0) return pickers;
  }
  return [];
}

function* namesOf(element: Element, row: Node): Generator<string> {
  yield ownLabelOf(element);
  yield tidy(element.getAttribute('title'));
  yield withoutFiles(row);
  // A row with words of its own has been named, if only by words that mean nothing to us.
  if (row === element || !/\p{L}{3}/u.test(textOf(row, (part) => part.matches('button, a, label')))) {
    yield wordsBefore(element, 'input[type=file]', (text) => namesKind(text) && !FILE_NAME.test(text));
    yield columnHeadingOf(element);
  }
  yield nameOf(element);
}

function labelOf(element: Element, row: Node, alone: boolean): Pick<Slot, 'label' | 'kinds'> {
  const takesMany = !isFileInput(element) || element.multiple;
  for (const label of namesOf(element, row)) {
    const kinds = kindsNamed(label);
    if (CATCH_ALL.test(label) || (kinds.length > 0 && alone && (takesMany || kinds.length >= CHECKLIST))) break;
    if (kinds.length > 0) return { label, kinds };
  }
  return { label: ownLabelOf(element), kinds: [] };
}

export function findSlots(index: PageIndex): Slot[] {
  const inputs: Element[] = index.elements('fields').filter(isFileInput).slice(0, MAX_SLOTS);
  const rowOfInput = rowsAmong(inputs);
  const inputRows = inputs.map(rowOfInput);
  const zones = index
    .texts('dropZones')
    .filter((words) => !inputRows.some((row) => row.contains(words)))
    .map(parentOf)
    .filter(isElement);
  const elements = [...new Set([...inputs, ...zones])].slice(0, MAX_SLOTS);
  const rowOf = rowsAmong(elements);
  // A drop zone and the hidden input behind it are one place.
  const alone = inputs.length <= 1 && zones.length <= 1;
  return elements.map((element) => {
    const row = rowOf(element);
    const pickers = pickersOf(element, alone ? [] : elements);
    const listsKinds = pickers.some((picker) => picker.matches('select, [type=radio]'));
    return { element, row, pickers, ...(listsKinds ? { label: '', kinds: [] } : labelOf(element, row, alone)) };
  });
}

/** What a slot asks for just now, which for a document-type list is whatever is chosen in it. */
export function askedBy(slot: Slot): Pick<Slot, 'label' | 'kinds'> {
  const label = slot.pickers.map(fieldValue).find(namesKind);
  return label ? { label, kinds: kindsNamed(label) } : slot;
}

export const slotAt = (slots: Slot[], target: Node): Slot | undefined =>
  slots.find(({ element }) => element === target) ?? slots.find(({ row }) => row.contains(target));
