import { diagnosesOf } from '../../claims/scope';
import { covers } from '../conditions';
import { packetOfKinds } from '../packet';
import { itemsOf, type Rule, stagesOf } from '../rule';
import type { Rulebook } from '../rulebook';
import type { Revision } from './revise-rules';
import type { Decided } from './weigh-paper';

/** Where one packet in twelve slips through without a needed paper, luck gives this record about once in a hundred. */
const WINS_WITHOUT = { atLeast: 3, ofLatest: 6 };
/** Many registers list only the papers that were in dispute, so a paper that is often unlisted may have been sent. */
const MIN_SHARE_LISTING = 0.9;

/** It covers more than one insurer's claims for one diagnosis. */
export const isWide = ({ scope }: Rule): boolean => !scope.payer || diagnosesOf(scope).length !== 1;

function governs(rule: Rule, packet: Decided): boolean {
  const [{ payer = packet.payer }, groups] = [rule.scope, diagnosesOf(rule.scope)];
  return (
    payer === packet.payer &&
    (groups.length === 0 || groups.some((group) => group === packet.diagnosisGroup)) &&
    covers(rule, packetOfKinds(packet, []), packet.decidedOn) === true
  );
}

/**
 * Lowers a wide block for one paper when packets keep winning without it. It is never retired, since one of the payers
 * that it covers may still want the paper. `latest` is oldest first.
 */
export function lowerWideRules(latest: Decided[], { rules }: Rulebook): Revision[] {
  return rules.flatMap((rule) => {
    const [kind] = rule.requires.allOf;
    const isJudged = rule.severity === 'block' && isWide(rule) && itemsOf(rule.requires).length === 1;
    if (!kind || !isJudged || !stagesOf(rule.scope).includes('claim')) return [];
    const without = latest.filter((packet) => !packet.documents.includes(kind) && governs(rule, packet));
    const lately = without.slice(-WINS_WITHOUT.ofLatest);
    const wins = lately.filter(({ won }) => won);
    if (wins.length < WINS_WITHOUT.atLeast) return [];
    if (without.length > latest.filter((packet) => governs(rule, packet)).length * (1 - MIN_SHARE_LISTING)) return [];
    return {
      patch: { action: 'put_rule', rule: { ...rule, severity: 'warn' } },
      why: `It has stopped earning its place: of the last ${lately.length} appeals that list no such paper, ${wins.length} won. Reject this if the paper was sent and only not listed.`,
      restsOn: wins,
    };
  });
}
