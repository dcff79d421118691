import type { Finding, Item } from '@shared/rules/check-packet';
import { nameOfItem } from '@shared/rules/logged-check';
import { MAX_REASON, WAIVER_KINDS, type Waiver, type WaiverKind } from '@shared/rules/waiver';
import { counted } from '@shared/text/counted';
import { askWorker } from '../../messages/ask-worker';
import type { Doubt } from '../decision/decide';
import type { Objection } from '../decision/objection';
import { type BadgeLink, itemsOf, type View } from '../decision/view';
import { button, element } from './elements';
import { describeRules } from './status';

const MIN_REASON = 3;

const DOUBTS: Record<Doubt, string> = {
  'no rules': 'The rules have not loaded yet. Wait a moment, or confirm that the packet is complete.',
  'still reading': 'A file is still being read. Wait a moment, or confirm that it holds what is listed below.',
  'unknown file':
    'ClaimShield cannot tell what one of the files is. Confirm that the packet holds what is listed below.',
  'no uploads': 'This page does not show the documents. Confirm that the packet holds what is listed below.',
};

const QUESTIONS: Record<WaiverKind, [question: string, action: string]> = {
  to_follow: ['When and how will it follow?', 'Mark to follow'],
  not_applicable: ['Why does it not apply?', 'Mark not applicable'],
  override: ['Why must this go now?', 'Override the block'],
};

/** A waiver whose reason is being typed. */
export type Asking = Waiver;

export interface Hands {
  link: BadgeLink;
  asking: Asking | null;
  ask(asking: Asking | null): void;
  show(slot: Element): void;
}

const actions = (...buttons: (Node | false | null)[]) => element('div', { class: 'actions' }, ...buttons);
const line = (title: string, note: string, ...rest: (Node | false)[]) =>
  element('li', {}, element('strong', {}, title), element('p', { class: 'quiet' }, note), ...rest);
const list = (lines: Node[]) => element('ul', {}, ...lines);
const section = (heading: string, lines: Node[]) => (lines.length > 0 ? [element('h2', {}, heading), list(lines)] : []);
const sentence = (text: string) => text.replace(/^./, (first) => first.toUpperCase());

function reasonForm(asking: Asking, { link, ask }: Hands): HTMLElement {
  const [question, action] = QUESTIONS[asking.kind];
  const input = element('input', {
    id: 'reason',
    maxlength: `${MAX_REASON}`,
    autocomplete: 'off',
    'aria-describedby': 'seen',
  });
  input.value = asking.reason;
  input.addEventListener('input', () => {
    asking.reason = input.value;
    input.setCustomValidity('');
  });
  const give = () => {
    const reason = input.value.trim();
    input.setCustomValidity(reason.length < MIN_REASON ? 'Give a reason.' : '');
    if (!input.reportValidity()) return;
    link.waive({ ...asking, reason });
    ask(null);
  };
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !event.isTrusted) return;
    event.preventDefault();
    give();
  });
  return element(
    'div',
    { class: 'note', role: 'group', 'aria-label': action },
    element('strong', {}, asking.items.map(nameOfItem).join(', ')),
    element('label', { for: 'reason' }, `Reason: ${question}`),
    input,
    element(
      'p',
      { id: 'seen', class: 'quiet' },
      'For this packet only. It is logged, and your supervisor will see it.',
    ),
    actions(
      button(action, give, { class: 'primary' }),
      button('Cancel', () => ask(null)),
    ),
  );
}

function findingLine({ message, why, missing, severity }: Finding, { link, ask, show }: Hands): HTMLElement {
  const slot = missing[0] && link.slotFor(missing[0]);
  const asks = (kind: WaiverKind) => button(WAIVER_KINDS[kind].name, () => ask({ kind, items: missing, reason: '' }));
  const jump = slot ? button('Show me', () => show(slot), severity === 'block' ? { class: 'primary' } : {}) : null;
  return line(message, sentence(why), missing.length > 0 && actions(jump, asks('to_follow'), asks('not_applicable')));
}

const objectionLine = ({ message, cure, quote }: Objection) =>
  line(message, cure, quote !== '' && element('q', {}, quote));

const waiverLine = (waiver: Waiver, link: BadgeLink) =>
  line(
    `${WAIVER_KINDS[waiver.kind].name}: ${waiver.items.map(nameOfItem).join(', ')}`,
    waiver.reason,
    actions(button('Undo', () => link.withdraw(waiver))),
  );

const unarmedNote = (origin: string) =>
  element(
    'p',
    { class: 'note' },
    'A form in the frame from ',
    element('a', { href: origin, target: '_blank', rel: 'noreferrer' }, new URL(origin).host),
    ' is not checked. Open that address, switch ClaimShield on for it in the side panel, then reload this page.',
  );

function stopping({ decision, confirmed }: View, hands: Hands): (Node | false)[] {
  if (!decision || decision.verdict === 'pass' || confirmed) return [];
  const { doubt, blocks } = decision;
  const items: Item[] = itemsOf(blocks);
  const lines = blocks.map((finding) => findingLine(finding, hands));
  if (!doubt) {
    return [
      ...section('Needed before sending', lines),
      actions(button('Override', () => hands.ask({ kind: 'override', items, reason: '' }))),
    ];
  }
  const confirm = button('Confirm: it is all attached', () => hands.link.confirm(), { class: 'primary' });
  return [element('div', { class: 'note' }, DOUBTS[doubt], actions(confirm)), ...section('Not seen', lines)];
}

/** What the open badge holds. */
export function card(view: View, hands: Hands): Node[] {
  if (hands.asking) return [reasonForm(hands.asking, hands)];
  const { decision, objections, waivers, unarmed } = view;
  const stops = stopping(view, hands);
  const warnings = [
    ...objections.filter(({ holds }) => !holds).map(objectionLine),
    ...(decision?.warnings ?? []).map((finding) => findingLine(finding, hands)),
  ];
  // Beside a block, warnings are folded away so that the way out stays in sight.
  const summary = element('summary', {}, `${counted(warnings.length, 'warning')}, which will not stop the send`);
  const folded = element('details', stops.length > 0 ? {} : { open: '' }, summary, list(warnings));
  return [
    ...unarmed.map(unarmedNote),
    ...section('Change the text before sending', objections.filter(({ holds }) => holds).map(objectionLine)),
    ...stops,
    ...section(
      'On your word',
      waivers.map((waiver) => waiverLine(waiver, hands.link)),
    ),
    warnings.length > 0 && folded,
    decision !== null && actions(button('Fit papers to this form', () => askWorker('openFixer', null))),
    element('footer', {}, describeRules(view.rules, Date.now())),
  ].filter((part) => part !== false);
}
