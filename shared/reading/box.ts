/**
 * What part of a page or letter some words belong to. `brand` is the title and logos, `menu` is navigation and
 * footers, and `notice` is help and news, which name reasons and sums that are no claim's.
 */
export type Zone = 'body' | 'heading' | 'brand' | 'menu' | 'notice';

/** Where something is drawn: in pixels from the top left of its page. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Pages and letters are both first cut into boxes: a run of words, or a group of smaller boxes. */
export interface Box {
  /** Empty for a group. */
  text: string;
  children: Box[];
  zone: Zone;
  element?: Element;
  /** How many columns and rows a table cell covers. */
  span?: { columns: number; rows: number };
  /** Set on a table row, which stays a group even with a single cell. */
  row?: boolean;
  /** Set on what the markup declares to be a cell, or the heading of a column or row. */
  cell?: 'data' | 'head';
  /** Set on a grid that was found by position: a row of headings, then rows with a cell for each heading. */
  table?: boolean;
  /** Set on a page in a frame, whose rectangles are its own. */
  frame?: boolean;
  /** The name of an icon or the caption of a button. It counts only where a heading or a value is looked for. */
  hint?: string;
  /** Set on a text box that the desk can type in. */
  typed?: boolean;
  /** Set when the words are nothing but a link. */
  link?: string;
  /** Absent where there is no layout: plain text, a saved page, or a part of a page that is not showing. */
  rect?: Rect;
}

export const leaf = (text: string, zone: Zone = 'body', element?: Element): Box => ({
  text,
  children: [],
  zone,
  element,
});

export const group = (children: Box[], zone: Zone = 'body', element?: Element): Box => ({
  text: '',
  children,
  zone,
  element,
});

export function leavesOf(box: Box): Box[] {
  if (box.children.length === 0) return [box];
  const leaves: Box[] = [];
  const gather = (part: Box) => (part.children.length > 0 ? part.children.forEach(gather) : leaves.push(part));
  gather(box);
  return leaves;
}

export const textOf = (box: Box, joiner = ' '): string =>
  box.children.length === 0
    ? box.text
    : leavesOf(box)
        .map(({ text }) => text)
        .filter(Boolean)
        .join(joiner);
