import { type Box, leavesOf, type Zone } from '../box';
import { MENU_NAME, NOTICE_HEADING, NOTICE_NAME, NOTICE_OPENING } from '../vocabulary/boilerplate';

const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'legend', 'caption', 'summary']);

/** What part of the page an element is, by its tag, role and names. */
export function zoneOf(element: Element, outer: Zone): Zone {
  if (outer === 'notice' || outer === 'menu' || element.localName === 'body') return outer;
  const [tag, role] = [element.localName, element.getAttribute('role')];
  const names = `${element.getAttribute('class') ?? ''} ${element.id}`.trim();
  if (tag === 'marquee' || (names && NOTICE_NAME.test(names))) return 'notice';
  const pageFooter = tag === 'footer' && !element.closest('article, section, li, [class*=card]');
  if (
    tag === 'nav' ||
    pageFooter ||
    role === 'navigation' ||
    role === 'tablist' ||
    role === 'menu' ||
    (names && MENU_NAME.test(names))
  )
    return 'menu';
  return HEADINGS.has(tag) || role === 'heading' ? 'heading' : outer;
}

/** Whatever follows a heading such as "FAQ" is a notice, up to the next heading of its level. */
export function markNotices(boxes: Box[]): void {
  let noticeTag: string | undefined;
  for (const [at, box] of boxes.entries()) {
    if (box.zone === 'heading' && box.element?.localName === noticeTag) noticeTag = undefined;
    if ((box.zone === 'heading' || (at === 0 && box.text.length < 30 && !box.link)) && NOTICE_HEADING.test(box.text)) {
      noticeTag = box.zone === 'heading' || boxes.length < 4 ? (box.element?.localName ?? '') : undefined;
    }
    if (noticeTag !== undefined || NOTICE_OPENING.test(box.text))
      for (const inner of leavesOf(box)) inner.zone = 'notice';
  }
}
