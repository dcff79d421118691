import { diagnosesOf } from '@shared/claims/scope';
import { checkPacket } from '@shared/rules/check-packet';
import type { Packet } from '@shared/rules/packet';
import type { Rulebook } from '@shared/rules/rulebook';
import type { Day } from '@shared/text/dates';

export type Unknown = 'payer' | 'diagnosisGroup';

let last = { rulebook: null as Rulebook | null, gist: '', matter: [] as Unknown[] };

/** Tries the packet as that of each payer and diagnosis that a blocking rule names. */
function whichMatter(rulebook: Rulebook, packet: Packet, unknowns: Unknown[], on: Day): Unknown[] {
  const tried = new Set<string>();
  const blocksNow = checkPacket(rulebook, packet, on).findings.filter(({ severity }) => severity === 'block').length;
  for (const { severity, scope } of rulebook.rules) {
    if (severity !== 'block') continue;
    const named = { payer: scope.payer, diagnosisGroup: diagnosesOf(scope)[0] };
    const needed = unknowns.filter((unknown) => named[unknown]);
    const supposed = Object.fromEntries(needed.map((unknown) => [unknown, named[unknown]]));
    if (needed.length === 0 || tried.has(JSON.stringify(supposed))) continue;
    tried.add(JSON.stringify(supposed));
    const { findings } = checkPacket(rulebook, { ...packet, ...supposed }, on);
    if (findings.filter(({ severity }) => severity === 'block').length > blocksNow) return needed;
  }
  return [];
}

/** The unknown details on which a block depends. This reads every rule, so the badge's answer is kept for the click. */
export function couldBlock(rulebook: Rulebook, packet: Packet, unknowns: Unknown[], on: Day): Unknown[] {
  if (unknowns.length === 0) return [];
  const gist = JSON.stringify([
    { ...packet, enclosures: packet.enclosures.map(({ id, kinds }) => [id, kinds]) },
    unknowns,
    on,
  ]);
  if (last.rulebook !== rulebook || last.gist !== gist)
    last = { rulebook, gist, matter: whichMatter(rulebook, packet, unknowns, on) };
  return last.matter;
}
