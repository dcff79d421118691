import { type Box, leavesOf, textOf, type Zone } from '../box';

const opening = (phrases: string[], end = '') => new RegExp(`^(?:${phrases.join('|')})${end}`, 'i');

/** Headings over words that speak of claims in general, or of other claims. */
const NOTICE_HEADING = opening([
  'faqs?|frequently asked|help\\b|need help|how to|know your|did you know|tips?\\b|legend|glossary|अक्सर पूछे',
  'what (?:each|the|do|does) .*means?\\b|status (?:guide|key|meanings?|definitions?)',
  '(?:common|top) (?:reasons|denial|rejection|quer)|why (?:are|do) claims',
  "(?:latest )?news|announcements?|notices?(?: board)?:?$|circulars?|what'?s new|quick links|our (?:\\w+ )?partners",
  'disclaimer|terms (?:and|&) conditions|(?:general|standard|policy) (?:terms|conditions|instructions|exclusions)',
  'important (?:notes?|information|instructions|notice)',
  '(?:previous|past|other|related|earlier|linked) (?:claims|cases)|recently viewed',
]);
/** The same, where it opens a paragraph: "Terms: 1. Room rent above the limit is borne by the insured." */
const NOTICE_OPENING = opening(
  [
    '(?:terms|conditions)(?: (?:and|&) conditions)?(?: of \\w+)?|t ?& ?c|disclaimer|tips?|faqs?',
    'general (?:notes?|information|instructions)|standard (?:terms|exclusions|conditions)',
  ],
  ' ?:',
);
/** What opens a line that explains a list's icons. */
const KEY = /^(?:key|legend) ?:$/i;
/** Class names and ids of the same. A tooltip is not among them: the name is as often on the cell that has one. */
const NOTICE_NAME =
  /(?:^|[\s_-])(?:faqs?|help|news|ticker|marquee|announcements?|legend|disclaimer|promo|cookies?|tips?)(?:$|[\s_-])/i;
const MENU_NAME =
  /(?:^|[\s_-])(?:nav|navbar|sidenav|menu|menubar|breadcrumbs?|pagination)(?:$|\s)|^(?:site-|page-)?footer$/i;
/** A wrapper may be named for the menu or the notice that it has beside the page's own matter. */
const OWN_MATTER = 'main, [role=main], [role=grid], [role=treegrid], h1, [readonly]';
/** A menu has something to choose from, which a cell that only opens one has not. */
const CHOICES = 'a, li, [role=menuitem]';

const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'legend', 'caption', 'summary']);

/** What part of the page an element is, by its tag, role and names. */
export function zoneOf(element: Element, outer: Zone): Zone {
  if (outer === 'notice' || outer === 'menu' || element.localName === 'body') return outer;
  const tag = element.localName;
  const role = element.getAttribute('role');
  const names = `${element.getAttribute('class') ?? ''} ${element.id}`.trim();
  const isNamed = (name: RegExp) => names !== '' && name.test(names) && !element.querySelector(OWN_MATTER);
  if (tag === 'marquee' || role === 'tooltip' || isNamed(NOTICE_NAME)) return 'notice';
  const pageFooter = tag === 'footer' && !element.closest('article, section, li, [class*=card]');
  if (
    tag === 'nav' ||
    pageFooter ||
    role === 'navigation' ||
    role === 'tablist' ||
    role === 'menu' ||
    (isNamed(MENU_NAME) && (element.querySelector(CHOICES) || /footer/i.test(names)))
  )
    return 'menu';
  return HEADINGS.has(tag) || role === 'heading' ? 'heading' : outer;
}

/** Whatever follows a heading such as "FAQ" is a notice, up to the next heading of its level. */
export function markNotices(boxes: Box[]): void {
  let noticeTag = KEY.test(boxes[0]?.text ?? '') ? '' : undefined;
  for (const box of boxes) {
    if (box.zone === 'heading' && box.element?.localName === noticeTag) noticeTag = undefined;
    if (
      (box.zone === 'heading' || (box === boxes[0] && box.text.length < 30 && !box.link)) &&
      NOTICE_HEADING.test(box.text)
    ) {
      noticeTag = box.zone === 'heading' || boxes.length < 4 ? (box.element?.localName ?? '') : undefined;
    }
    if (noticeTag !== undefined || NOTICE_OPENING.test(box.text))
      for (const inner of leavesOf(box)) inner.zone = 'notice';
  }
}

const FIRST_CHOICE = /^(?:home|dashboard)$/i;
const MIN_CHOICES = 4;
const MAX_CHOICE_LENGTH = 30;

/** A run of short captions that opens with "Home" is a menu, whatever its markup: "Approved 18" there is no sum. */
export function markMenu(boxes: Box[]): void {
  if (boxes.length < MIN_CHOICES || !FIRST_CHOICE.test(boxes[0]?.text ?? '')) return;
  const isChoice = (words: string) => words.length <= MAX_CHOICE_LENGTH && !/\d{4}/.test(words);
  if (boxes.every((box) => !box.cell && isChoice(textOf(box))))
    for (const choice of boxes.flatMap(leavesOf)) choice.zone = 'menu';
}
