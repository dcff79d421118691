import { describeEvidence, type Evidence } from '@shared/history/evidence';
import { checkPacket } from '@shared/rules/check-packet';
import { newRule } from '@shared/rules/new-rule';
import type { Patch } from '@shared/rules/patch';
import { itemsOf, type Rule, type Severity } from '@shared/rules/rule';
import type { Rulebook } from '@shared/rules/rulebook';
import type { Day } from '@shared/text/dates';
import type { DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import type { Payer } from '@shared/vocabulary/payers';
import { type Decided, papersTried, sinceLastWaived, tally, timesLikelier } from './paper-record';
import { packetOfKinds } from './past-packets';

/** How many of a pattern's latest packets are weighed. */
export const MAX_WEIGHED = 120;
/** Enough outcomes to see which papers come and go in many patterns. */
export const SAMPLE = 1_000;
/** How many times likelier than chance a paper's record must be, were it the only one ever tried. */
const BAR: Record<Severity, number> = { block: 15, warn: 4 };
/** A block holds up the packets that would have won without the paper. Between the two shares, a rule stays as it is. */
const WINS_WITHOUT = { toBlock: 1 / 4, toLower: 1 / 3 };
const MIN_WINS_TO_RETIRE = 3;

export interface Pattern {
  scope: { payer: Payer; diagnosisGroup: DiagnosisGroup };
  /** Oldest first. */
  packets: Decided[];
  /** In how many of the desk's patterns a paper is tried. */
  tries(kind: DocumentKind): number;
}

interface Revision {
  patch: Patch;
  why: string;
}

const shareWon = ({ winsWithout, lossesWithout }: Evidence) => winsWithout / (winsWithout + lossesWithout || 1);
const rounded = (times: number) => (times > 1_000 ? 'over 1,000' : Math.round(times));

/**
 * A paper that comes and goes in many patterns has had as many chances to look good, and so has one of many papers in
 * this pattern. Its odds are shared out among them.
 */
function weigh(kind: DocumentKind, packets: Decided[], candidates: DocumentKind[], { tries }: Pattern) {
  const tried = papersTried(packets).filter((other) => candidates.includes(other));
  const rivals = tried.reduce((sum, other) => sum + 1 / tries(other), 0);
  const chances = tries(kind) * Math.max(1, rivals);
  const [whole, lately] = [tally(kind, packets), tally(kind, sinceLastWaived(kind, packets))];
  return { whole, lately, chances, oddsEver: timesLikelier(whole) / chances, odds: timesLikelier(lately) / chances };
}
type Weighed = ReturnType<typeof weigh>;

/** `null` leaves things as they are. */
function forceEarned({ whole, lately, odds, oddsEver }: Weighed, now?: Severity): Severity | 'none' | null {
  if (odds >= BAR.block && shareWon(lately) <= WINS_WITHOUT.toBlock) return 'block';
  if (!now) return Math.max(odds, oddsEver) >= BAR.warn ? 'warn' : null;
  if (whole.winsWithout < MIN_WINS_TO_RETIRE) return null;
  if (odds >= BAR.warn && shareWon(lately) <= WINS_WITHOUT.toLower) return null;
  return Math.max(odds, oddsEver) >= 1 ? 'warn' : 'none';
}

function revisionOf(weighed: Weighed, { scope }: Pattern, held?: Rule): Revision | null {
  const force = forceEarned(weighed, held?.severity);
  if (!force || force === held?.severity) return null;
  const evidence = force === 'block' ? weighed.lately : weighed.whole;
  const record = describeEvidence(evidence);
  if (held && force !== 'block') {
    const why = `It has stopped earning its place: packets now win without the paper. In all, appeals ${record}.`;
    const rule: Rule = { ...held, severity: 'warn', why: record };
    return { why, patch: force === 'warn' ? { action: 'put_rule', rule } : { action: 'remove_rule', ruleId: held.id } };
  }
  if (force === 'none') return null;
  const [times, needed] = [timesLikelier(evidence), BAR.block * weighed.chances];
  const verdict =
    force === 'warn' && times >= needed
      ? 'Too many win without it for a block.'
      : `A block takes ${rounded(needed)}, allowing for the other papers and patterns tried.`;
  const rule = { ...(held ?? newRule(scope, { allOf: [evidence.kind] }, record)), severity: force, why: record };
  const why = `Appeals ${record}. That is ${rounded(times)} times likelier if the paper matters than by chance. ${verdict}`;
  return { patch: { action: 'put_rule', rule }, why };
}

/** The rules that a pattern's results would add, raise, lower or retire. The desk and the replay both go by this. */
export function reviseRules(pattern: Pattern, rulebook: Rulebook, on: Day): Revision[] {
  const { scope, packets } = pattern;
  const bare = packetOfKinds(scope, []);
  const asked = checkPacket(rulebook, bare, on).findings;
  // A wider rule, or one that asks for several things, cannot be judged by one pattern's record of one paper.
  const isOwn = (rule: Rule) =>
    newRule(rule.scope, {}, '').id === newRule(scope, {}, '').id && itemsOf(rule.requires).length === 1;
  const own = rulebook.rules.filter((rule) => isOwn(rule) && asked.some((finding) => finding.rule === rule.id));
  const heldFor = (kind: DocumentKind) => own.findLast(({ requires }) => requires.allOf.includes(kind));
  const blocking = new Set(own.flatMap(({ severity, requires }) => (severity === 'block' ? requires.allOf : [])));
  const othersAsking = (kind: DocumentKind) =>
    asked.filter(({ rule, missing }) => rule !== heldFor(kind)?.id && missing.includes(kind));
  const promise = (kind: DocumentKind) => timesLikelier(tally(kind, packets)) / pattern.tries(kind);
  const kinds = [...new Set([...own.flatMap(({ requires }) => requires.allOf), ...papersTried(packets)])]
    .filter((kind) => othersAsking(kind).every(({ severity }) => severity === 'warn'))
    .sort((a, b) => promise(b) - promise(a));

  const revisions: Revision[] = [];
  for (const kind of kinds) {
    const held = heldFor(kind);
    // A paper that only travels with a needed one gets no credit for that one's losses.
    const passing = packets.filter(
      ({ decidedOn, documents }) =>
        decidedOn >= (held?.effectiveFrom ?? '') &&
        [...blocking].every((needed) => needed === kind || documents.includes(needed)),
    );
    const revision = revisionOf(weigh(kind, passing, kinds, pattern), pattern, held);
    if (!revision) continue;
    const blocks = revision.patch.action === 'put_rule' && revision.patch.rule.severity === 'block';
    if (blocks) blocking.add(kind);
    else blocking.delete(kind);
    if (blocks || held || othersAsking(kind).length === 0) revisions.push(revision);
  }
  return revisions;
}
