import { columnHeading, declaredLabel } from '@shared/reading/dom/label-of';
import { oneLine } from '@shared/text/phrases';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { wordsOn } from '../page/controls';
import { fieldValue, isFileInput, labelBeside, labelsOf, nameOf } from '../page/fields';
import { kindsNamed } from '../page/kinds-named';
import type { PageIndex } from '../page/page-index';
import { ancestorsOf, isElement, isShown, parentOf, textOf, wordsOf } from '../page/page-text';
import { rowsAmong } from '../page/rows';
import { ABSENT, CATCH_ALL, DROP_ZONE, FILE_NAME, HINT, PICKS_FILE, PRESENT, WAITING } from '../page/words';

const MAX_SLOTS = 100;
const MAX_OPTIONS = 60;
const PICKER_HEIGHT = 4;
const MAX_NAME_WORDS = 5;
const MANY = /documents|papers|files|\b(?:all|etc|and)\b/i;
const PICKERS = 'select, [role=combobox], input[list], input[type=radio]';
const TEXT_BOX = 'input:is([type=text], :not([type]))';
const DESCRIBES = /doc|descri|title|categ/i;
/** A label that names this many kinds is a checklist, not the name of one slot. */
const CHECKLIST = 3;

/** A place that takes files: a file input, a drop zone, or a row's own Attach button. */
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

/** Words that could be a slot's name, as against its hint, its status or the name of its file. */
const isName = (text: string) =>
  !FILE_NAME.test(text) &&
  (namesKind(text) || ![HINT, PRESENT, ABSENT, WAITING, PICKS_FILE, DROP_ZONE].some((words) => words.test(text)));

/** A row's name: not its files, nor the advice under it, which may mention other documents. */
function nameIn(row: Node): string {
  let named = false;
  return textOf(row, undefined, (words) => {
    if (FILE_NAME.test(words) || (named && words.split(' ').length > MAX_NAME_WORDS)) return false;
    named ||= /\p{L}{2} \p{L}{2}/u.test(words) && isName(words);
    return true;
  });
}

function picksKind(picker: Element): boolean {
  if (!(picker instanceof HTMLSelectElement))
    return picker.matches('[type=radio]') ? namesKind(declaredLabel(picker)) : true;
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

/** Whether some words are only found in a list of papers that has no slot in it, and so name no one slot. */
function checklistsOf(index: PageIndex, slots: Element[]): (words: string) => boolean {
  const isInChecklist = ({ parentElement }: Text) => {
    const list = parentElement?.closest('ol, ul');
    return !!list && list.childElementCount > 1 && !slots.some((slot) => list.contains(slot));
  };
  return (words) => {
    const found = index.texts('documentLabels').filter((label) => words.includes(wordsOf(label)));
    return found.length > 0 && found.every(isInChecklist);
  };
}

function* namesOf(element: Element, row: Node): Generator<string> {
  yield declaredLabel(element);
  yield oneLine(element.getAttribute('title'));
  yield nameIn(row);
  // A row with words of its own has been named, if only by words that mean nothing to us.
  if (row === element || !/\p{L}{3}/u.test(textOf(row, (part) => part.matches('button, a, label'), isName))) {
    yield labelBeside(element, { peers: 'input[type=file]', wanted: isName });
    yield columnHeading(element);
  }
  yield nameOf(element);
}

function labelOf(
  element: Element,
  row: Node,
  alone: boolean,
  isInChecklist: (words: string) => boolean,
): Pick<Slot, 'label' | 'kinds'> {
  const takesMany = !isFileInput(element) || element.multiple;
  for (const label of namesOf(element, row)) {
    const kinds = kindsNamed(label);
    const isAdvice = kinds.length > 1 || MANY.test(label) || label.split(' ').length > MAX_NAME_WORDS;
    const isChecklist =
      kinds.length >= CHECKLIST ? alone || takesMany : kinds.length > 0 && takesMany && isInChecklist(label);
    if (CATCH_ALL.test(label) || isChecklist || (kinds.length > 0 && alone && takesMany && isAdvice)) break;
    if (kinds.length > 0) return { label, kinds };
  }
  return { label: declaredLabel(element), kinds: [] };
}

/** Rows with a button each and no input: they share a hidden one, make one when pressed, or open a dialog. */
function rowButtons(index: PageIndex, inputs: Element[]): Element[] {
  const buttons = index
    .elements('buttons')
    .slice(0, 2 * MAX_SLOTS)
    .filter((button) => PICKS_FILE.test(wordsOn(button)));
  if (inputs.length > 1 || buttons.length < 2) return [];
  const rowOf = rowsAmong([...buttons, ...inputs]);
  const named = buttons.filter((button) => namesKind(nameIn(rowOf(button))));
  return named.length > 1 ? named : [];
}

/** A box beside the input, in which the clerk types what the file is. */
const describersIn = (row: Node) =>
  isElement(row)
    ? [...row.querySelectorAll(TEXT_BOX)].filter((box) => DESCRIBES.test([...labelsOf(box)].join(' ')))
    : [];

/** A widget may keep a second hidden input beside its first, for folders or the camera. */
const isTwinOf = (first: Element | undefined, input: Element) =>
  isFileInput(input) && input.parentNode === first?.parentNode && !isShown(input) && !input.labels?.length;

export function findSlots(index: PageIndex): Slot[] {
  const allInputs: Element[] = index.elements('fields').filter(isFileInput).slice(0, MAX_SLOTS);
  const buttons = rowButtons(index, allInputs);
  const inputs = [...buttons, ...allInputs.filter((input) => buttons.length === 0 || isShown(input))];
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
  const alone = (inputs.length <= 1 || inputs.every((input) => isTwinOf(inputs[0], input))) && zones.length <= 1;
  return elements.map((element) => {
    const row = rowOf(element);
    const pickers = pickersOf(element, alone ? [] : elements);
    const listsKinds = pickers.some((picker) => picker.matches('select, [type=radio]'));
    const named = listsKinds ? { label: '', kinds: [] } : labelOf(element, row, alone, checklistsOf(index, elements));
    return { element, row, ...named, pickers: named.kinds.length > 0 ? pickers : [...pickers, ...describersIn(row)] };
  });
}

/** What a slot asks for just now, which for a document-type list is whatever is chosen in it. */
export function askedBy(slot: Slot): Pick<Slot, 'label' | 'kinds'> {
  const label = slot.pickers.map(fieldValue).find(namesKind);
  return label ? { label, kinds: kindsNamed(label) } : slot;
}

export const slotAt = (slots: Slot[], target: Node): Slot | undefined =>
  slots.find(({ element }) => element === target) ?? slots.find(({ row }) => row.contains(target));
