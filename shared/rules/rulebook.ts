import { diagnosesOf } from '../claims/scope';
import type { Day } from '../text/dates';
import { covers } from './conditions';
import type { Packet } from './packet';
import { type Rule, stagesOf } from './rule';

/** By stage, payer and diagnosis. `null` stands for any. */
type Shelves<Below> = Map<string | null, Below>;
type Index = Shelves<Shelves<Shelves<{ rule: Rule; position: number }[]>>>;

function shelf<Below>(shelves: Shelves<Below>, key: string | null, empty: NoInfer<Below>): Below {
  if (!shelves.has(key)) shelves.set(key, empty);
  return shelves.get(key) as Below;
}

/** One version of a desk's rules. A lookup reads four shelves: the packet's payer or any, by its diagnosis or any. */
export class Rulebook {
  private readonly index: Index = new Map();

  constructor(
    readonly version: number,
    readonly rules: readonly Rule[],
  ) {
    rules.forEach((rule, position) => {
      const { scope } = rule;
      for (const stage of new Set(stagesOf(scope))) {
        const ofPayer = shelf(shelf(this.index, stage, new Map()), scope.payer ?? null, new Map());
        for (const group of scope.diagnosisGroup ? new Set(diagnosesOf(scope)) : [null])
          shelf(ofPayer, group, []).push({ rule, position });
      }
    });
  }

  /** The rules that govern this packet on that day, or might if it said more, in the order in which they were given. */
  rulesFor(packet: Packet, on: Day): Rule[] {
    const { stage, payer, diagnosisGroup } = packet;
    const ofStage = this.index.get(stage);
    const found = [];
    for (const ofPayer of [ofStage?.get(null), payer && ofStage?.get(payer)])
      for (const placed of [ofPayer?.get(null), diagnosisGroup && ofPayer?.get(diagnosisGroup)])
        for (const each of placed ?? []) if (covers(each.rule, packet, on)) found.push(each);
    return found.sort((first, second) => first.position - second.position).map(({ rule }) => rule);
  }
}
