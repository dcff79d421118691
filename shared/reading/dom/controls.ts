import { groupBy } from '../../group-by';
export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const SECRET = /passw|pwd|passcode|otp|one.?time|captcha|verification.?code|security.?code|\bm?pin\b|cvv|token/i;
const VALUELESS = ['hidden', 'password', 'submit', 'button', 'reset', 'image', 'file', 'search'];
const SEARCH_BUTTON = /^\W*(?:search|go|find|filter|apply|track|check|get|fetch|show|view status|look ?up|खोज)/i;
/** A search button's own boxes lie within this many parents of it. */
const MAX_SEARCH_LEVELS = 5;

export const isControl = (element: Element): element is Control =>
  ['input', 'select', 'textarea'].includes(element.localName);

/** Finds the labels that name a control by its id. `control.labels` would walk the whole page for each control. */
export function labelIndex(): (control: Element, root: Document | ShadowRoot) => Element[] {
  const indexes = new Map<Node, Map<string, Element[]>>();
  return ({ id }, root) => {
    const index = indexes.get(root) ?? groupBy(root.querySelectorAll('label'), ({ htmlFor }) => htmlFor);
    indexes.set(root, index);
    return (id && index.get(id)) || [];
  };
}

/** Whether the desk can type in an element, so that its words may be the desk's own. */
export function isTypedIn(element: Element): boolean {
  if (!isControl(element))
    return ['', 'true', 'plaintext-only'].includes(element.getAttribute('contenteditable') ?? 'false');
  return element.localName !== 'select' && !element.matches('[readonly], [aria-readonly=true], :disabled');
}

/** Passwords, one-time codes and captchas. Their values are never touched. */
export function isSecret(control: Control, labels: Element[] = [...(control.labels ?? [])]): boolean {
  const names = ['type', 'name', 'id', 'autocomplete', 'placeholder', 'aria-label'].map((name) =>
    control.getAttribute(name),
  );
  const label = labels[0] ?? control.previousElementSibling ?? control.closest('td')?.previousElementSibling;
  return SECRET.test(`${names.join(' ')} ${label?.textContent?.slice(0, 60) ?? ''}`);
}

/** What a control shows now, or `null` if it is of a kind that shows no value. */
export function shownValue(control: Control, labels?: Element[]): string | null {
  if (VALUELESS.includes(control.type) || isSecret(control, labels)) return null;
  if (control.type === 'radio' || control.type === 'checkbox') return null;
  return 'selectedIndex' in control ? (control.options[control.selectedIndex]?.text ?? '') : control.value;
}

/** For a control with no words beside it, what its own name says: `ClaimNo` for `ctl00$txtClaimNo`. */
export function ownName(control: Control): string {
  const before = control.previousElementSibling;
  const followsWords = control.previousSibling !== before && control.previousSibling?.textContent?.trim();
  if (!before || followsWords || !(isControl(before) || before.localName === 'legend')) return '';
  return (control.name || control.id).replace(/^.*\$/, '').replace(/^(?:txt|ddl|tb)(?=[A-Z_])/, '');
}

/** The boxes of search forms: what is typed or chosen there is a question, not a claim. */
export function searchBoxes(root: ParentNode): Element[] {
  return [...root.querySelectorAll('button, input[type=submit], input[type=button]')].flatMap((button) => {
    if (!SEARCH_BUTTON.test(button.getAttribute('value') ?? button.textContent ?? '')) return [];
    let form = button.parentElement;
    for (
      let level = 0;
      form && level < MAX_SEARCH_LEVELS && !form.previousElementSibling?.matches('[role=row]');
      level++
    ) {
      if (form.childElementCount > 50) break;
      const boxes = form.querySelectorAll(
        'input:is([type=text], [type=date], :not([type])):not([readonly], [disabled]), select:not([disabled])',
      );
      if (boxes.length > 0) return [...boxes];
      form = form.parentElement;
    }
    return [];
  });
}
