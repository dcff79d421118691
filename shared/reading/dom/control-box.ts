import { cleanText } from '../../text/clean-text';
import { oneLine } from '../../text/phrases';
import { findLabel } from '../../vocabulary/find-label';
import { type Box, group, leaf, leavesOf, type Zone } from '../box';
import { type Control, isTypedIn, labelIndex, ownName, searchBoxes, shownValue } from './controls';
import { declaredLabel, labelElements } from './label-of';

const CHOICES = ['radio', 'checkbox'];
const UNTICKED = '[type=radio]:not(:checked), [type=checkbox]:not(:checked)';
const WITH_VALUE = 'input:not([type=radio], [type=checkbox], [type=file], [type=hidden]), select, textarea';
const IN_CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader]';

/** A drop-down that a script draws shows its choice beside an empty box, which only filters the list. */
const isListFilter = (control: Element) => control.matches('input[role=combobox]') && !(control as Control).value;

function controlOf(label: Element): Element | null {
  const id = label.getAttribute('for');
  return id
    ? ((label.getRootNode() as Document).getElementById?.(id) ?? null)
    : label.querySelector('input, select, textarea');
}

/** The form controls of one document, each read with the label that the markup gives it, wherever that is drawn. */
export class Controls {
  private readonly searchBoxes: Set<Element>;
  private readonly tiedTo = labelIndex();

  constructor(
    document: Document,
    private readonly isHidden: (control: Element) => boolean,
  ) {
    this.searchBoxes = new Set(searchBoxes(document));
  }

  boxOf(control: Control, zone: Zone): Box | null {
    if (CHOICES.includes(control.type) || control.type === 'hidden' || isListFilter(control)) return null;
    const labels = labelElements(control, this.tiedTo);
    const value = this.searchBoxes.has(control) ? '' : shownValue(control, labels);
    const box = leaf(oneLine(cleanText(value ?? '')), zone, control);
    if (value === null) return box;
    box.typed = isTypedIn(control);
    // A label that wraps its control, or a column's heading, is read where it stands.
    const isReadInPlace = labels.some((label) => label.contains(control)) || (!labels[0] && control.closest(IN_CELL));
    const fallback = () => control.getAttribute('placeholder') ?? (findLabel(ownName(control)) && ownName(control));
    const label = isReadInPlace ? '' : declaredLabel(control, labels) || (value && fallback());
    return label ? group([leaf(cleanText(label), zone, labels[0]), box], zone) : box;
  }

  /** Whether a label is left out where it stands: it goes with its control, or names an option that is not ticked. */
  leavesOut(label: Element): boolean {
    const control = controlOf(label);
    return (
      control !== null &&
      (control.matches(UNTICKED) ||
        (control.matches(WITH_VALUE) && !label.contains(control) && !this.isHidden(control) && !isListFilter(control)))
    );
  }
}

/** A label that wraps its control may draw its words after the value, or among hints. They are put first. */
export function wrappedPair(boxes: Box[]): Box[] {
  const leaves = boxes.flatMap(leavesOf);
  const [value, second] = leaves.filter(({ text, typed }) => text && typed !== undefined);
  const label = leaves.find(({ text, typed }) => typed === undefined && findLabel(text));
  return label && value && !second ? [label, value] : boxes;
}

/** An option that a script draws, and that is not the chosen one. */
export const isUnticked = (element: Element): boolean =>
  element.getAttribute('aria-checked') === 'false' && CHOICES.includes(element.getAttribute('role') ?? '');

export const namesUnticked = ({ previousSibling: before }: Text): boolean =>
  before?.nodeName === 'INPUT' && (before as Element).matches(UNTICKED);
