import { type Box, group, leaf, leavesOf } from '../box';
import { parseStatus } from '../entries/values';

const MIN_STEPS = 3;
const MAX_STEPS = 12;
/** A step that has not been reached has little more than a name. */
const MAX_STEP_LENGTH = 80;
/** With more words than this, what is marked as active is an open tab and no step. */
const MAX_CURRENT_LENGTH = 300;
const STEPPER = /step|progress|track|timeline|stages|wizard/i;
/** The words that a step's state is commonly named by, each as a whole word of a class or a state attribute. */
const CURRENT = /(?:^|[\s_-])(?:active|current|now|selected|highlight|process)(?:$|\s)/i;
const DONE = /(?:^|[\s_-])(?:done|completed?|finish(?:ed)?|passed|success)(?:$|\s)/i;
const DATED = /\d{4}|\d[/-]\d/;

const STATE_ATTRIBUTES = ['class', 'data-state', 'data-status'];
const namesOf = (element: Element) => STATE_ATTRIBUTES.map((name) => element.getAttribute(name) ?? '').join(' ');
/** A step's state may be set on the step, or on its title or its dot. */
const partsOf = ({ element }: Box) => (element ? [element, ...element.querySelectorAll('*')] : []);
const isMarked = (element: Element) =>
  (element.getAttribute('aria-current') ?? 'false') !== 'false' || element.getAttribute('aria-selected') === 'true';
const isCurrent = (step: Box) => partsOf(step).some((part) => isMarked(part) || CURRENT.test(namesOf(part)));
const isDone = (step: Box) => partsOf(step).some((part) => DONE.test(namesOf(part)));

/** A step's words, without the number in its dot. */
const wordsOf = (step: Box) =>
  leavesOf(step)
    .map(({ text, hint }) => text || hint)
    .filter((words) => words && !/^\d$/.test(words))
    .join(' ');

/** A progress bar names steps that the claim has not reached. They go, and the one that it is at becomes its status. */
export function reachedSteps(boxes: Box[], parent: Element): Box[] {
  if (boxes.length < MIN_STEPS || boxes.length > 2 * MAX_STEPS) return boxes;
  const names = `${parent.localName} ${namesOf(parent)} ${boxes[0]?.element?.getAttribute('class')}`;
  if (!STEPPER.test(names) && !boxes.some(({ element }) => element?.getAttribute('aria-current') === 'step'))
    return boxes;
  const steps = boxes.filter(wordsOf);
  const marked = steps.findLastIndex(isCurrent);
  const at = marked >= 0 ? marked : steps.findLastIndex(isDone);
  const step = steps[at];
  // A timeline of dated events is sorted by its dates, and may run newest first.
  if (!step || steps.length < MIN_STEPS || steps.slice(at + 1).some((later) => DATED.test(wordsOf(later))))
    return boxes;
  if (steps.slice(at + 1).some((later) => wordsOf(later).length > MAX_STEP_LENGTH)) return boxes;
  if (wordsOf(step).length > MAX_CURRENT_LENGTH) return boxes;
  const reached = steps.slice(0, at + 1).filter((earlier) => /\d\d/.test(wordsOf(earlier)));
  // A step such as "Decision" says where the claim is, and not what was decided.
  if (!parseStatus(wordsOf(step))) return reached.length > 0 ? reached : [leaf('')];
  return [...reached, group([leaf('Stage'), leaf(wordsOf(step), 'body', step.element)])];
}
