import type { Paise } from '../text/rupees';
import { MEASURES } from '../vocabulary/measures';
import { checkPacket } from './check-packet';
import type { Packet } from './packet';
import type { Patch } from './patch';
import { itemsOf, type Rule } from './rule';
import { Rulebook } from './rulebook';

/** A packet that the desk has sent, and what the payer made of it. */
export interface PastPacket {
  claimNumber: string;
  caseId?: string;
  packet: Packet;
  /** `denied` is any refusal, cut or query. */
  fate: 'denied' | 'paid' | 'undecided';
  /** What was refused of a denied claim, and what was claimed of any other. */
  paise: Paise | null;
  /** A register lists papers and not their values, so it cannot show whether a measure was met. */
  valuesKnown: boolean;
}

export type Claims = { claimNumber: string; paise: Paise | null }[];
export type ByFate = Record<PastPacket['fate'], Claims>;

export interface Backtest {
  packets: number;
  /** Packets that the patch treats more strictly than today's rules do, and less. */
  caught: ByFate;
  released: ByFate;
}

const STRICTNESS = { warn: 1, block: 2 };
/** A rule's own dates are set aside, so any day will do. */
const ANY_DAY = '2000-01-01';

function strictnessUnder(rules: Rule[]) {
  const undated = rules.map((rule) => ({
    ...rule,
    scope: { ...rule.scope, datedBy: undefined },
    effectiveFrom: undefined,
    effectiveUntil: undefined,
  }));
  const rulebook = new Rulebook(0, undated);
  return ({ packet, valuesKnown }: Pick<PastPacket, 'packet' | 'valuesKnown'>): number => {
    const gaps = checkPacket(rulebook, packet, ANY_DAY).findings.filter(
      ({ missing, unknown }) =>
        !unknown && missing.length > 0 && (valuesKnown || !missing.some((item) => item in MEASURES)),
    );
    return gaps[0] ? STRICTNESS[gaps[0].severity] : 0;
  };
}

/** The rules that a patch replaces or lifts, if any, and those that then stand. */
function sidesOf(patch: Patch, rules: Rule[]) {
  if (patch.action === 'put_profile' || patch.action === 'remove_profile') return { before: [], after: [] };
  const id = patch.action === 'put_rule' ? patch.rule.id : patch.ruleId;
  const lifts = patch.action === 'put_rule' ? patch.rule.lifts : undefined;
  const lifted = rules.filter((rule) => rule.id !== id && itemsOf(rule.requires).some((item) => lifts?.includes(item)));
  return {
    before: [...lifted, ...rules.filter((rule) => rule.id === id)],
    after: patch.action === 'put_rule' ? [...lifted, patch.rule] : [],
  };
}

/** For a packet: above 0 when the patch is stricter with it than the rule that it replaces, below 0 when it is laxer. */
export function effectOf(patch: Patch, rules: Rule[]) {
  const { before, after } = sidesOf(patch, rules);
  const [was, now] = [strictnessUnder(before), strictnessUnder(after)];
  return (past: Pick<PastPacket, 'packet' | 'valuesKnown'>) => now(past) - was(past);
}

/** What a patch would have changed, had it always been in force. A claim counts once. */
export function backtest(patch: Patch, rules: Rule[], packets: PastPacket[]): Backtest {
  const effect = effectOf(patch, rules);
  const none = (): ByFate => ({ denied: [], paid: [], undecided: [] });
  const result = { packets: packets.length, caught: none(), released: none() };
  const counted = new Set<string>();
  for (const past of packets) {
    const { claimNumber, paise, fate, packet } = past;
    const [change, claim] = [effect(past), `${packet.payer} ${claimNumber}`];
    if (change === 0 || counted.has(claim)) continue;
    counted.add(claim);
    result[change > 0 ? 'caught' : 'released'][fate].push({ claimNumber, paise });
  }
  return result;
}
