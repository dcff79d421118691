import type { Finding } from '@shared/rules/check-packet';
import { itemsMissing, nameOfItem } from '@shared/rules/item';
import { MAX_REASON, WAIVER_KINDS, type Waiver, type WaiverKind } from '@shared/rules/waiver';
import { counted } from '@shared/text/counted';
import type { Catalogue } from '@shared/vocabulary/catalogue';
import { PURPOSES } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { nameOfPayer, PAYERS } from '@shared/vocabulary/payers';
import { askWorker } from '../../messages/ask-worker';
import type { Decision, Told } from '../decision/decide';
import type { Objection } from '../decision/objection';
import type { BadgeLink, View } from '../decision/view';
import { button, element } from './elements';
import { describeRules } from './status';

const MIN_REASON = 3;

const namesIn = (catalogue: Catalogue) =>
  Object.entries(catalogue).sort(([, one], [, other]) => one.name.localeCompare(other.name));

/** What the clerk can tell the badge, and the answers to choose from. */
const CHOICES: Record<keyof Told, [label: string, answers: Catalogue]> = {
  purpose: ['This form is for', PURPOSES],
  payer: ['Insurer', PAYERS],
  diagnosisGroup: ['Diagnosis', DIAGNOSIS_GROUPS],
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

function findingLine({ message, why, missing }: Finding, { link, ask, show }: Hands): HTMLElement {
  const slot = missing[0] && link.slotFor(missing[0]);
  const asks = (kind: WaiverKind) => button(WAIVER_KINDS[kind].name, () => ask({ kind, items: missing, reason: '' }));
  const jump = slot ? button('Show me', () => show(slot), { class: 'primary' }) : null;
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

function choice(about: keyof Told, chosen: string | null, link: BadgeLink): HTMLElement {
  const [label, answers] = CHOICES[about];
  const options = namesIn(answers).map(([value, { name }]) => element('option', { value }, name));
  const select = element('select', {}, !chosen && element('option', { value: '' }, 'Choose'), ...options);
  select.value = chosen ?? '';
  // A script may change the list, but only a person can press the button.
  const tell = button('Set', () => select.value && link.tell({ [about]: select.value }), {
    'aria-label': `Set: ${label}`,
  });
  return element('div', { class: 'choice' }, element('label', {}, label, select), tell);
}

const isChoice = (about: string): about is keyof Told => about in CHOICES;

function questioning({ questions, verdict }: Decision, { link }: Hands): Node[] {
  const lines = questions.map(({ about, message, why }) =>
    line(message, sentence(why), isChoice(about) && choice(about, null, link)),
  );
  const words = questions.every(({ about }) => isChoice(about)) ? 'It is none of these' : 'Confirm: I have checked it';
  const confirm = button(words, () => link.confirm());
  const confirmable = verdict === 'hold' && questions.every(({ about }) => about !== 'purpose');
  return [...section('Check before sending', lines), ...(confirmable ? [actions(confirm)] : [])];
}

function blocking({ blocks }: Decision, hands: Hands): Node[] {
  if (blocks.length === 0) return [];
  const lines = blocks.map((finding) => findingLine(finding, hands));
  const override = button('Override', () => hands.ask({ kind: 'override', items: itemsMissing(blocks), reason: '' }));
  return [...section('Needed before sending', lines), actions(override)];
}

const folded = (summary: string, ...inside: Node[]) =>
  element('details', {}, element('summary', {}, summary), ...inside);

/** The general checklist, and what the guard took the form for. Neither asks for attention. */
function background({ checklist, purpose, packet }: Decision, { link }: Hands): (Node | false)[] {
  const { payer, diagnosisGroup } = packet;
  const takenFor = [
    PURPOSES[purpose].name,
    payer && nameOfPayer(payer),
    diagnosisGroup && DIAGNOSIS_GROUPS[diagnosisGroup].name,
  ];
  const papers = checklist.papers.map(({ missing, why }) => line(missing.map(nameOfItem).join(' or '), sentence(why)));
  return [
    papers.length > 0 &&
      folded(
        `${checklist.isPayers ? 'This payer asks' : 'Payers often ask'} for ${counted(papers.length, 'more paper')}`,
        list(papers),
      ),
    folded(
      `Taken as: ${takenFor.filter(Boolean).join(' · ')}`,
      choice('purpose', purpose, link),
      choice('payer', payer, link),
      choice('diagnosisGroup', diagnosisGroup, link),
    ),
  ];
}

/** What the open badge holds, the gravest first. */
export function card(view: View, hands: Hands): Node[] {
  if (hands.asking) return [reasonForm(hands.asking, hands)];
  const { decision, objections, waivers, unarmed } = view;
  const warnings = [
    ...objections.filter(({ holds }) => !holds).map(objectionLine),
    ...(decision?.warnings ?? []).map(({ message, why }) => line(message, sentence(why))),
  ];
  const unchecked = decision?.verdict === 'pass' ? decision.unchecked.map((text) => element('li', {}, text)) : [];
  return [
    ...unarmed.map(unarmedNote),
    ...section('Change the text before sending', objections.filter(({ holds }) => holds).map(objectionLine)),
    ...(decision ? [...questioning(decision, hands), ...blocking(decision, hands)] : []),
    ...section(
      'On your word',
      waivers.map((waiver) => waiverLine(waiver, hands.link)),
    ),
    ...section('These do not stop the send', warnings),
    ...section('Not checked', unchecked),
    ...(decision ? background(decision, hands) : []),
    decision !== null && actions(button('Fit papers to this form', () => askWorker('openFixer', null))),
    element('footer', {}, describeRules(view.rules, Date.now())),
  ].filter((part) => part !== false);
}
