import type { Item } from '@shared/rules/item';
import type { Waiver } from '@shared/rules/waiver';
import type { Decision, Told } from './decide';
import type { Objection } from './objection';
import type { Fate } from './sending';

/** All that the badge shows. */
export interface View {
  /** `null` when this frame has no claim form. */
  decision: Decision | null;
  waivers: Waiver[];
  objections: Objection[];
  /** The clerk has confirmed something that the guard asked about. */
  confirmed: boolean;
  /** How many sends have been stopped. The badge opens when this rises. */
  stops: number;
  /** What came of the last send, until the clerk next does something. */
  lastSend: 'stopped' | Fate | null;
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
  tell(told: Told): void;
  /** Where the item goes on the page. */
  slotFor(item: Item): Element | null;
  senders(): Element[];
}
