import type { Day } from '../text/dates';
import { type DocumentKind, namesOfKinds } from '../vocabulary/document-kinds';
import { type Bound, describeBound, formatMeasure, meets } from '../vocabulary/measures';
import { covers, measured, UNKNOWN_NAMES, type Unknown } from './conditions';
import type { Item } from './item';
import type { Packet } from './packet';
import type { Rule, Severity } from './rule';
import type { Rulebook } from './rulebook';
import { warningsFor } from './warnings';

export type Verdict = 'pass' | Severity;

/** One unmet requirement. A rule that asks for three documents can give three findings. */
export interface Finding {
  rule: string;
  version: number;
  severity: Severity;
  message: string;
  why: string;
  /** Any one of these cures the finding. */
  missing: Item[];
  /** What the packet would have to say for the rule to be checked. Such a finding only warns. */
  unknown?: Unknown;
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
  const names = namesOfKinds(kinds);
  const alone = `${names} ${names.endsWith('s') ? 'are' : 'is'} missing`;
  return { message: kinds.length > 1 ? `Needs one of: ${names}` : alone, missing: kinds };
}

function fallsShort(packet: Packet, bound: Bound): Gap | null {
  const value = measured(packet, bound.measure);
  if (value !== null && meets(value, bound)) return null;
  const shown = value === null ? 'no document gives it' : `the packet shows ${formatMeasure(bound.measure, value)}`;
  return { message: `Needs a ${describeBound(bound)}; ${shown}`, missing: [bound.measure] };
}

/** Rules are ordered by the days on which they start, or else by when they were approved. */
function isLater(one: Rule, other: Rule, rules: Rule[]): boolean {
  const [from, since] = [one.effectiveFrom, other.effectiveFrom];
  return from && since && from !== since ? from > since : rules.indexOf(one) > rules.indexOf(other);
}

/** A later rule lifts an item, or a later bulletin words it anew: another bound, or a choice of papers. */
function replaces(later: Rule, item: Item, packet: Packet): boolean {
  if (later.lifts?.includes(item)) return true;
  if (!later.bulletin) return false;
  const { anyOf, measures } = later.requires;
  const bound = measures.find(({ measure }) => measure === item);
  if (!bound && !anyOf.some((kind) => kind === item)) return false;
  // A bulletin that only warns replaces an earlier rule only for a packet that meets the bulletin.
  return later.severity === 'block' || (bound ? !fallsShort(packet, bound) : anyOf.some((kind) => holds(packet, kind)));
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

const unchecked = (unknown: 'payer' | 'diagnosisGroup', version: number): Finding => ({
  rule: `unknown-${UNKNOWN_NAMES[unknown]}`,
  version,
  severity: 'warn',
  message: `The ${UNKNOWN_NAMES[unknown]} is not known, so its rules could not be checked`,
  why: 'A rule that applies may ask for more',
  missing: [],
  unknown,
});

/** The scrubber. The same rulebook, packet and day always give the same check, so a logged one can be replayed. */
export function checkPacket(rulebook: Rulebook, packet: Packet, on: Day): Check {
  const { version } = rulebook;
  const found: Record<Severity, Finding[]> = { block: [], warn: [] };
  const rules = rulebook.rulesFor(packet, on);
  const amending = rules.filter((rule) => (rule.lifts || rule.bulletin) && covers(rule, packet, on) === true);
  const isReplaced = (rule: Rule, item: Item) =>
    amending.some((later) => isLater(later, rule, rules) && replaces(later, item, packet));
  for (const rule of rules) {
    const { id, severity, why } = rule;
    const reach = covers(rule, packet, on);
    for (const { message, missing } of gapsOf(rule, packet)) {
      if (missing.every((item) => isReplaced(rule, item))) continue;
      const finding = { rule: id, version, severity, message, why, missing };
      if (typeof reach === 'boolean') found[severity].push(finding);
      else if (severity === 'block') {
        const doubt = `${message}. Whether that is asked depends on the ${UNKNOWN_NAMES[reach]}, which is not known`;
        found.warn.push({ ...finding, severity: 'warn', message: doubt, unknown: reach });
      }
    }
  }
  if (!packet.payer) found.warn.push(unchecked('payer', version));
  if (!packet.diagnosisGroup) found.warn.push(unchecked('diagnosisGroup', version));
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
