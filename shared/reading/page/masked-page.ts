import { findDays } from '../../text/parse-day';
import { LABELS } from '../../vocabulary/labels';
import { findPayer, nameOfPayer } from '../../vocabulary/payers';
import { STATUS_WORDS } from '../../vocabulary/statuses';
import { findTpa, TPAS } from '../../vocabulary/tpas';
import { isControl, shownValue } from '../dom/controls';
import { hiddenInMarkup, hiddenOnScreen } from '../dom/hidden';
import type { PageAccess } from '../dom/page-boxes';
import { isElement, isText } from '../dom/shown-tree';
import { readPage } from './read-page';

const DROPPED = /^(?:script|style|noscript|template|link|meta|base|svg|canvas|object|embed|video|audio|datalist)$/;
const VOID = /^(?:br|hr|img|input|col|wbr)$/;
/** Attributes that shape a page. All others go, since any of them may carry a value. */
const KEPT = [
  'id',
  'class',
  'for',
  'role',
  'type',
  'colspan',
  'rowspan',
  'open',
  'readonly',
  'disabled',
  'aria-current',
];
const PLACEMENT = /\b(?:top|left) *: *-?[\d.]+px/g;
const CAPTION = 'dt, thead th, tr:first-child > th, [role=columnheader], label[for]';
const MAX_CAPTION_WORDS = 4;
const STAND_IN_DAY = '01/01/2000';
const WORD = /[\p{L}\p{M}]+/gu;

/** The only words that survive outside a caption. What is not known to be harmless is masked. */
const PORTAL_WORDS = new Set(
  [
    ...[...Object.values(LABELS).flat(), ...STATUS_WORDS.map(([, { source }]) => source)].flatMap(
      (source) => [source, source.replaceAll('[sz]', 's')].join(' ').match(WORD) ?? [],
    ),
    ...'claims remarks comments reason reasons documents deduction deductions denied rejected repudiated authorized authorization hospitalization requested estimated reimbursement discharge rs inr am pm pdf jpg png search submit upload uploaded view'.split(
      ' ',
    ),
  ].filter((word) => word.length > 1),
);

const escapeMarkup = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function maskFigures(text: string): string {
  const days = findDays(text);
  const between = (from = 0, to?: number) => text.slice(from, to).replace(/\p{N}/gu, '9');
  return [...days.map(({ start }, at) => between(days[at - 1]?.end, start)), between(days.at(-1)?.end)].join(
    STAND_IN_DAY,
  );
}

/** A page's markup with its labels and layout, but no values, links or scripts: safe to share, and enough for a test. */
export function maskedPage(document: Document, access: PageAccess = {}): string {
  const isHidden = access.laidOut ? hiddenOnScreen : hiddenInMarkup(document);
  const names = new Set(
    readPage(document, access).flatMap(({ claim }) => claim.patientName?.toLowerCase().match(WORD) ?? []),
  );
  const maskWords = (text: string, keep: (word: string) => boolean) =>
    text.replace(WORD, (word) =>
      keep(word.toLowerCase()) && !names.has(word.toLowerCase())
        ? word
        : word.replace(/./gu, (letter) => (letter === letter.toLowerCase() ? 'n' : 'N')),
    );

  function maskText(text: string, parent: Element | null): string {
    const [payer, tpa] = [findPayer(text), findTpa(text)];
    const isCaption = parent?.closest(CAPTION) && text.trim().split(/\s+/).length <= MAX_CAPTION_WORDS;
    const companies = `${payer ? nameOfPayer(payer) : ''} ${tpa ? TPAS[tpa].name : ''}`.toLowerCase().split(' ');
    return escapeMarkup(
      maskWords(maskFigures(text), (word) => Boolean(isCaption) || PORTAL_WORDS.has(word) || companies.includes(word)),
    );
  }

  function attributesOf(element: Element): string {
    const kept = KEPT.flatMap((name) => {
      const value = element.getAttribute(name);
      return value === null ? [] : ` ${name}="${escapeMarkup(maskWords(value.replace(/\d{3,}/g, '999'), () => true))}"`;
    });
    const placement = element.getAttribute('style')?.match(PLACEMENT)?.join(';');
    const alt = element.getAttribute('alt');
    return [
      ...kept,
      placement ? ` style="${placement}"` : '',
      alt ? ` alt="${maskText(alt, null)}"` : '',
      isHidden(element) && element.localName !== 'option' ? ' hidden' : '',
    ].join('');
  }

  function markupOf(element: Node): string {
    if (!isElement(element)) return isText(element) ? maskText(element.data, element.parentElement) : '';
    const tag = element.localName;
    if (DROPPED.test(tag)) return '';
    const opening = `<${tag}${attributesOf(element)}`;
    if (isControl(element)) {
      const value = maskText(shownValue(element) ?? '', null);
      return tag === 'input'
        ? `${opening} value="${value}">`
        : `${opening}>${tag === 'select' ? `<option>${value}</option>` : value}</${tag}>`;
    }
    const frame = /^i?frame$/.test(tag) && access.frameOf?.(element);
    if (frame) return `<iframe srcdoc="${escapeMarkup(pageOf(frame))}"></iframe>`;
    const shadow = access.shadowRootOf?.(element) ?? element.shadowRoot;
    const shadowMarkup = shadow ? `<template shadowrootmode="open">${within(shadow)}</template>` : '';
    return VOID.test(tag) ? `${opening}>` : `${opening}>${shadowMarkup}${within(element)}</${tag}>`;
  }

  const within = (parent: Node): string => [...parent.childNodes].map(markupOf).join('');
  const pageOf = ({ title, body }: Document): string =>
    `<!doctype html><meta charset="utf-8"><title>${maskText(title, null)}</title><body>${body ? within(body) : ''}</body>`;
  return pageOf(document);
}
