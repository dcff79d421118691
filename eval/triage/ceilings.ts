import { checkPacket } from '@shared/rules/check-packet';
import { packetOfKinds } from '@shared/rules/packet';
import { applyPatch, type RuleSet } from '@shared/rules/patch';
import { Rulebook } from '@shared/rules/rulebook';
import { outOf } from '@shared/text/counted';
import { fileClaim } from '@shared/triage/file-claim';
import type { Results } from '@shared/triage/results';
import { PERSONAL, shares } from '@shared/triage/signs/kinship';
import type { CheckedPacket, DenialReplay } from '../../backend/desk/replay/replay-denials';
import { STARTER_RULES } from '../../backend/rules/starter-rules';

const TELLING = [...PERSONAL, 'pair', 'building', 'agent'] as const;

/** A ring's first claim has nothing to link to, and neither has one whose shared identifier is masked or absent. */
export function ringCeilings({ rings }: Results): string[][] {
  const filed = rings.map(({ claims }) => claims.map(({ line }) => fileClaim(line, (text) => text)));
  const linked = filed.flatMap((ring) =>
    ring.filter((claim, at) => ring.slice(0, at).some((other) => TELLING.some((kind) => shares(kind, claim, other)))),
  );
  const all = filed.flat().length;
  return [
    ["Ceiling: not their ring's first claim", outOf(all - rings.length, all)],
    ['Ceiling: and with a readable link to an earlier one', outOf(linked.length, all)],
  ];
}

/** The same packets, had the rules that memory ends with been known from the start. A bulletin keeps its day. */
export function withFinalRules({ packets, learned }: DenialReplay): CheckedPacket[] {
  const starters: RuleSet = { rules: STARTER_RULES, profiles: [] };
  const { rules } = learned.reduce((set, { patch }) => applyPatch(set, patch), starters);
  const listed = new Set<string>(packets.flatMap(({ line }) => line.documents ?? []));
  const rulebook = new Rulebook(1, rules);
  return packets.map((packet) => {
    const { line } = packet;
    const { verdict, missing } = checkPacket(rulebook, packetOfKinds(line, line.documents ?? []), line.decidedOn);
    return { ...packet, withMemory: verdict === 'block' ? missing.filter((item) => listed.has(item)) : [] };
  });
}
