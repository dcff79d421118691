import { type Check, checkPacket, type Finding } from '@shared/rules/check-packet';
import type { Packet } from '@shared/rules/packet';
import type { Rulebook } from '@shared/rules/rulebook';
import { type Waiver, waives } from '@shared/rules/waiver';
import type { Day } from '@shared/text/dates';
import { MEASURES } from '@shared/vocabulary/measures';
import { type Attachment, kindsOf, toEnclosed, wasRead } from '../attachments/attachment';
import type { Slot } from '../attachments/slots';
import { interpret } from '../form/form-details';
import type { Filled } from './claim-form';

/** Why the guard cannot tell whether the packet is complete. */
export type Doubt = 'no rules' | 'still reading' | 'unknown file' | 'no uploads';

export interface Decision {
  verdict: 'pass' | 'hold' | 'block';
  doubt: Doubt | null;
  packet: Packet;
  /** `null` until the rules have loaded. */
  check: Check | null;
  /** The findings that are not waived. */
  blocks: Finding[];
  warnings: Finding[];
}

export interface Situation {
  filled: Filled;
  slots: Slot[];
  rulebook: Rulebook | null;
  waivers: Waiver[];
  alreadySentOn?: Day;
  on: Day;
}

const isUnknown = (attachment: Attachment) => kindsOf(attachment).length === 0;

function doubtAbout(blocks: Finding[], { filled: { attachments, hasUploads, stage }, slots }: Situation): Doubt | null {
  if (!hasUploads) return 'no uploads';
  // An item whose own slot is empty is known to be missing, whatever else is attached.
  const hasSlot = ({ missing }: Finding) => slots.some(({ kinds }) => kinds.some((kind) => missing.includes(kind)));
  if (blocks.some(hasSlot)) return null;
  // A form with no place for the item, which does not say that it is a claim, is probably for another stage.
  if (!stage && slots.length > 0 && slots.every(({ kinds }) => kinds.length > 0)) return 'no uploads';
  const unknown = attachments.filter(isUnknown);
  if (unknown.some(({ content }) => content === 'reading')) return 'still reading';
  const measuring = blocks.every(({ missing }) => missing.every((item) => item in MEASURES));
  if (measuring && attachments.some(({ content }) => content === 'reading')) return 'still reading';
  return unknown.length > 0 || (measuring && !attachments.every(wasRead)) ? 'unknown file' : null;
}

/** One item is named once, by the first rule that asks for it. */
const distinct = (findings: Finding[]) =>
  findings.filter(({ message }, at) => findings.findIndex((other) => other.message === message) === at);

/** What is known to be missing blocks. What cannot be told holds, until the clerk confirms. */
export function decide(situation: Situation): Decision {
  const { filled, rulebook, waivers, alreadySentOn, on } = situation;
  const packet: Packet = {
    ...interpret(filled.stated, filled.banner),
    stage: filled.stage ?? 'claim',
    enclosures: filled.attachments.map((attachment) => toEnclosed(attachment, filled.stated.patientName)),
    alreadySentOn,
  };
  if (!rulebook) return { verdict: 'hold', doubt: 'no rules', packet, check: null, blocks: [], warnings: [] };
  const check = checkPacket(rulebook, packet, on);
  const open = distinct(check.findings).filter((finding) => !waivers.some((waiver) => waives(waiver, finding)));
  const blocks = open.filter(({ severity }) => severity === 'block');
  const warnings = open.filter(({ severity }) => severity === 'warn');
  const doubt = blocks.length > 0 ? doubtAbout(blocks, situation) : null;
  return { verdict: blocks.length === 0 ? 'pass' : doubt ? 'hold' : 'block', doubt, packet, check, blocks, warnings };
}
