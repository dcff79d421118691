import { type Box, group, leaf, textOf } from '../box';

/** Report viewers place a label and its value this many pixels apart at most, from top to top. */
const SAME_LINE_PIXELS = 5;

function offset({ element }: Box, side: 'top' | 'left'): number {
  const style = element?.getAttribute('style');
  return Number(style ? new RegExp(`(?:^|[; ])${side} *: *(-?[\\d.]+)`).exec(style)?.[1] : Number.NaN);
}

/** Report viewers write boxes in any order and place each by its coordinates. This puts them in lines as they show. */
export function inShownOrder(boxes: Box[]): Box[] {
  if (boxes.length < 4 || boxes.some((box) => Number.isNaN(offset(box, 'top') + offset(box, 'left')))) return boxes;
  const lines: { top: number; boxes: Box[] }[] = [];
  for (const box of boxes.toSorted((a, b) => offset(a, 'top') - offset(b, 'top'))) {
    const line = lines.at(-1);
    if (line && offset(box, 'top') - line.top <= SAME_LINE_PIXELS) line.boxes.push(box);
    else lines.push({ top: offset(box, 'top'), boxes: [box] });
  }
  return lines.map((line) => group(line.boxes.sort((a, b) => offset(a, 'left') - offset(b, 'left'))));
}

const STEPPER = /step|progress|track|timeline|stages|wizard/i;
const classOf = ({ element }: Box) => element?.getAttribute('class') ?? '';
const isCurrent = (box: Box) =>
  box.element?.hasAttribute('aria-current') || /\b(?:active|current|now)\b/.test(classOf(box));
const isDone = (box: Box) => /\b(?:done|completed?|finished|passed)\b/.test(classOf(box));

/** A progress bar names steps that the claim has not reached. They go, and the one that it is at becomes its status. */
export function reachedSteps(steps: Box[], parent: Element): Box[] {
  if (steps.length < 3 || !STEPPER.test(`${parent.getAttribute('class')} ${steps[0] && classOf(steps[0])}`))
    return steps;
  const marked = steps.findLastIndex(isCurrent);
  const at = marked >= 0 ? marked : steps.findLastIndex(isDone);
  const step = steps[at];
  // A timeline of dated events is sorted by its dates, and may run newest first.
  if (!step || steps.slice(at + 1).some((later) => /\d{4}|\d[/-]\d/.test(textOf(later)))) return steps;
  const current = group([leaf('Stage'), leaf(textOf(step), 'body', step.element)]);
  return [...steps.slice(0, at + 1).filter((reached) => /\d\d/.test(textOf(reached))), current];
}
