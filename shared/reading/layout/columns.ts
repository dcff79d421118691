import { findLabels } from '../../vocabulary/find-label';
import type { Field } from '../../vocabulary/labels';
import { leavesOf, type Rect } from '../box';
import { near, overlapAcross, widthOf } from '../dom/position';
import { looksLikeNumber } from '../entries/column-values';
import type { Block } from './blocks';
import type { Head } from './header';

export const NO_COLUMN = -1;
export const SEVERAL_COLUMNS = -2;

/** The place of the heading that a rectangle stands under. */
export function columnOf(rect: Rect, heads: Head[]): number {
  // Where a frozen column lies over another, only the edges tell them apart.
  const exact = heads.findIndex((head) => near(head.rect.left, rect.left) && near(head.rect.right, rect.right));
  if (exact >= 0) return exact;
  const shares = heads.map((head) => overlapAcross(head.rect, rect) / Math.min(widthOf(head.rect), widthOf(rect)));
  if (shares.filter((share) => share > 0.5).length > 1) return SEVERAL_COLUMNS;
  const opens = heads.findIndex((head) => near(head.rect.left, rect.left));
  const best = Math.max(...shares);
  return opens >= 0 ? opens : best > 0 ? shares.indexOf(best) : NO_COLUMN;
}

export const fieldsOf = (head?: Head): (Field | undefined)[] =>
  findLabels(head?.text ?? '').map((label) => label?.field);

export const holdsNumber = ({ box }: Block): boolean =>
  leavesOf(box).some(({ text, hint }) => looksLikeNumber(text || (hint ?? '')));

/** The first claim number under a header: under a heading that says so, or else under one that is not known. */
export function firstNumber(below: Block[], heads: Head[]): Block | undefined {
  const named = heads.filter((head) => fieldsOf(head).includes('claimNumber'));
  const candidates = named.length > 0 ? named : heads.filter((head) => fieldsOf(head).length === 0);
  return below.find((block) => candidates.includes(heads[columnOf(block.rect, heads)] as Head) && holdsNumber(block));
}
