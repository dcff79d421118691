import { measureOf } from '../documents/facts/measure-of';
import type { Day } from '../text/dates';
import { DOCUMENT_KINDS, type DocumentKind } from '../vocabulary/document-kinds';
import { type Bound, describeBound, formatMeasure, type Measure, meets } from '../vocabulary/measures';
import type { Packet } from './packet';
import type { Rule, Severity } from './rule';
import type { Rulebook } from './rulebook';
import { warningsFor } from './warnings';

export type Verdict = 'pass' | Severity;

/** Something that a packet can lack. */
export type Item = DocumentKind | Measure;

/** One unmet requirement. A rule that asks for three documents can give three findings. */
export interface Finding {
  rule: string;
  version: number;
  severity: Severity;
  message: string;
  why: string;
  /** Any one of these cures the finding. */
  missing: Item[];
}

export interface Check {
  verdict: Verdict;
  /** What stands between the packet and a better verdict: for a block, only the items that block. */
  missing: Item[];
  /** Blocks come first. */
  findings: Finding[];
}

type Gap = Pick<Finding, 'message' | 'missing'>;

const holds = (packet: Packet, kind: DocumentKind) => packet.enclosures.some(({ kinds }) => kinds.includes(kind));

function lacks(kinds: DocumentKind[]): Gap {
  const names = kinds.map((kind) => DOCUMENT_KINDS[kind].name).join(', ');
  const alone = `${names} ${names.endsWith('s') ? 'are' : 'is'} missing`;
  return { message: kinds.length > 1 ? `Needs one of: ${names}` : alone, missing: kinds };
}

function measured({ enclosures, stayHours }: Packet, measure: Measure): number | null {
  if (measure === 'stay_hours' && stayHours !== undefined) return stayHours;
  return measureOf(
    enclosures.flatMap(({ facts }) => facts),
    measure,
  );
}

function fallsShort(packet: Packet, bound: Bound): Gap | null {
  const value = measured(packet, bound.measure);
  if (value !== null && meets(value, bound)) return null;
  const shown = value === null ? 'no document gives it' : `the packet shows ${formatMeasure(bound.measure, value)}`;
  return { message: `Needs a ${describeBound(bound)}; ${shown}`, missing: [bound.measure] };
}

function gapsOf({ requires: { allOf, anyOf, measures } }: Rule, packet: Packet): Gap[] {
  const gaps: Gap[] = [];
  for (const kind of allOf) if (!holds(packet, kind)) gaps.push(lacks([kind]));
  if (anyOf.length > 0 && !anyOf.some((kind) => holds(packet, kind))) gaps.push(lacks(anyOf));
  for (const bound of measures) {
    const gap = fallsShort(packet, bound);
    if (gap) gaps.push(gap);
  }
  return gaps;
}

/** The scrubber. The same rulebook, packet and day always give the same check, so a logged one can be replayed. */
export function checkPacket(rulebook: Rulebook, packet: Packet, on: Day): Check {
  const { version } = rulebook;
  const found: Record<Severity, Finding[]> = { block: [], warn: [] };
  for (const rule of rulebook.rulesFor(packet, on)) {
    const { id, severity, why } = rule;
    for (const { message, missing } of gapsOf(rule, packet)) {
      found[severity].push({ rule: id, version, severity, message, why, missing });
    }
  }
  for (const warning of warningsFor(packet, on))
    found.warn.push({ ...warning, version, severity: 'warn', missing: [] });
  const findings = found.block.concat(found.warn);
  const worst = findings[0]?.severity;
  if (!worst) return { verdict: 'pass', missing: [], findings };
  const missing: Item[] = [];
  for (const finding of found[worst])
    for (const item of finding.missing) if (!missing.includes(item)) missing.push(item);
  return { verdict: worst, missing, findings };
}
