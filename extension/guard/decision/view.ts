import type { Finding, Item } from '@shared/rules/check-packet';
import type { Waiver } from '@shared/rules/waiver';
import type { Decision } from './decide';
import type { Objection } from './objection';

/** All that the badge shows. */
export interface View {
  /** `null` when this frame has no claim form. */
  decision: Decision | null;
  waivers: Waiver[];
  objections: Objection[];
  confirmed: boolean;
  /** How many sends have been stopped. The badge opens when this rises. */
  stops: number;
  /** The last send went through. */
  sent: boolean;
  rules: { version: number; checkedAt: string | null } | null;
  /** The origins of frames that the guard may not enter. */
  unarmed: string[];
}

/** The badge is a script of its own, loaded later into the same isolated world, which the page cannot reach. */
export interface BadgeLink {
  signal: AbortSignal;
  view(): View;
  watch(redraw: () => void): void;
  waive(waiver: Waiver): void;
  withdraw(waiver: Waiver): void;
  confirm(): void;
  /** Where the item goes on the page. */
  slotFor(item: Item): Element | null;
  senders(): Element[];
}

export const itemsOf = (findings: Finding[]): Item[] => [...new Set(findings.flatMap(({ missing }) => missing))];
