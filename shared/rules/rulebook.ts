import type { Day } from '../text/dates';
import type { Packet } from './packet';
import { coversAmount, inForce, type Rule, stagesOf } from './rule';

/** The parts of a scope that the index branches on, after the stage. */
const LEVELS = ['payer', 'diagnosisGroup', 'tpa', 'claimType'] as const;
const ANY = '*';

interface Placed {
  rule: Rule;
  position: number;
}

interface Branch {
  below: Map<string, Branch>;
  rules: Placed[];
}

const newBranch = (): Branch => ({ below: new Map(), rules: [] });

function descend(branch: Branch, key: string): Branch {
  const next = branch.below.get(key) ?? newBranch();
  branch.below.set(key, next);
  return next;
}

function gather(branch: Branch | undefined, depth: number, packet: Packet, found: Placed[]): void {
  if (!branch) return;
  const level = LEVELS[depth];
  if (!level) {
    for (const placed of branch.rules) found.push(placed);
    return;
  }
  const value = packet[level];
  gather(branch.below.get(ANY), depth + 1, packet, found);
  if (value !== null) gather(branch.below.get(value), depth + 1, packet, found);
}

/**
 * One version of a desk's rules, indexed by scope. A packet follows its own value and "any" at each level, so a
 * lookup visits at most 16 leaves however many rules there are.
 */
export class Rulebook {
  private readonly root = newBranch();

  constructor(
    readonly version: number,
    readonly rules: readonly Rule[],
  ) {
    rules.forEach((rule, position) => {
      for (const stage of new Set(stagesOf(rule.scope))) {
        const path = [stage, ...LEVELS.map((level) => rule.scope[level] ?? ANY)];
        path.reduce(descend, this.root).rules.push({ rule, position });
      }
    });
  }

  /** The rules that govern this packet on that day, in the order in which they were given. */
  rulesFor(packet: Packet, on: Day): Rule[] {
    const found: Placed[] = [];
    gather(this.root.below.get(packet.stage), 0, packet, found);
    return found
      .filter(({ rule }) => inForce(rule, on) && coversAmount(rule.scope, packet.claimedPaise))
      .sort((first, second) => first.position - second.position)
      .map(({ rule }) => rule);
  }
}
