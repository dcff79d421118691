import { diagnosesOf } from '../../claims/scope';
import { beatsChance, describeEvidence, type Evidence, tally } from '../../history/evidence';
import type { Day } from '../../text/dates';
import type { DiagnosisGroup } from '../../vocabulary/diagnoses';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Payer } from '../../vocabulary/payers';
import { checkPacket } from '../check-packet';
import { newRule, scopeKey } from '../new-rule';
import { packetOfKinds } from '../packet';
import type { Patch } from '../patch';
import { itemsOf, type Rule, type Severity } from '../rule';
import type { Rulebook } from '../rulebook';
import { type Decided, type Weighed, weighPaper } from './weigh-paper';

/** How many of the latest packets are weighed for one insurer and diagnosis, and counted to see how papers are spread. */
export const LATEST = { weighed: 120, counted: 1_000 };
/** The odds against chance that each force takes. Under the last, a rule is retired. */
const ODDS = { block: 15, warn: 3, keep: 1 / 3 };
/** A block holds up the packets that would have won without the paper. Between the two shares, a rule stays as it is. */
const WINS_WITHOUT = { toBlock: 0.2, toLower: 0.23 };
/** Whatever the odds, a new rule takes this many wins with the paper, and as many losses without it. */
const MIN_EACH_WAY = 2;
const ASSUMED_WINS = 2;
const MIN_WINS_WITHOUT = { toLower: 2, toRetire: 3 };
/** What each rule adds that asks for the paper of this payer for another illness, or of others for this illness. */
const WANTED_NEARBY = 4;

interface ScopeRecord {
  scope: { payer: Payer; diagnosisGroup: DiagnosisGroup };
  /** Oldest first. */
  packets: Decided[];
  /** From `spreadOfPapers`. */
  spread: Map<DocumentKind, number>;
}

export interface Revision {
  patch: Patch;
  why: string;
  /** The packets that speak for it. */
  restsOn: Decided[];
}

interface PaperRecord extends Weighed {
  evidence: Evidence;
  /** The latest packet without the paper won. */
  lastWon: boolean;
}

const isTried = ({ winsWith, lossesWithout }: Evidence) => Math.min(winsWith, lossesWithout) >= MIN_EACH_WAY;

const evidenceOf = (kind: DocumentKind, packets: Decided[]) =>
  tally(
    kind,
    packets.filter(({ won }) => won),
    packets.filter(({ won }) => !won),
  );

function forceEarned(record: PaperRecord, now?: Severity): Severity | 'retire' | 'keep' {
  const { odds, isLikeliest, winsWithout, evidence, lastWon } = record;
  const earns = (force: Severity) => isLikeliest && odds >= ODDS[force] && isTried(evidence);
  // Where two papers are both needed, neither explains every loss, so a long record without wins counts by itself.
  const onRecord =
    (evidence.winsWithout + ASSUMED_WINS) / (evidence.winsWithout + evidence.lossesWithout + ASSUMED_WINS);
  if (earns('block') && Math.min(winsWithout, onRecord) <= WINS_WITHOUT.toBlock && beatsChance(evidence))
    return 'block';
  if (!now) return earns('warn') ? 'warn' : 'keep';
  if (!lastWon || evidence.winsWithout < MIN_WINS_WITHOUT.toLower || winsWithout <= WINS_WITHOUT.toLower) return 'keep';
  return odds < ODDS.keep && evidence.winsWithout >= MIN_WINS_WITHOUT.toRetire ? 'retire' : 'warn';
}

function whyOf({ evidence, odds }: PaperRecord, force: Severity | 'retire', held?: Rule): string {
  const results = describeEvidence(evidence);
  if (held && force !== 'block')
    return `It has stopped earning its place: packets now win without the paper. In all, appeals ${results}.`;
  const times = odds > 1_000 ? 'over 1,000' : Math.round(odds);
  const weighed = `Appeals ${results}. Allowing for the other papers tried, it is ${times} times likelier that this one matters than that none does.`;
  return force === 'block'
    ? weighed
    : `${weighed} A block takes ${ODDS.block} times, a record that luck gives less than once in twenty, and few wins without it.`;
}

function recordOf(kind: DocumentKind, packets: Decided[], rivals: Map<DocumentKind, number>): PaperRecord {
  const lastWon = packets.findLast(({ documents }) => !documents.includes(kind))?.won ?? false;
  return { ...weighPaper(kind, packets, rivals), evidence: evidenceOf(kind, packets), lastWon };
}

/** How likely a paper is to be the one that is wanted, beside others, before this scope's results are read. */
function weightOf(kind: DocumentKind, { scope, spread }: ScopeRecord, { rules }: Rulebook): number {
  const nearby = rules.filter(
    (rule) =>
      itemsOf(rule.requires).includes(kind) &&
      (rule.scope.payer === scope.payer) !== diagnosesOf(rule.scope).includes(scope.diagnosisGroup),
  );
  return (1 + WANTED_NEARBY * nearby.length) / (spread.get(kind) ?? 1);
}

/** The rules that one insurer's results for one diagnosis would add, raise, lower or retire. */
export function reviseRules(record: ScopeRecord, rulebook: Rulebook, on: Day): Revision[] {
  const { scope, packets } = record;
  const asked = checkPacket(rulebook, packetOfKinds(scope, []), on).findings;
  // A wider rule, or one that asks for several things, cannot be judged by this record of one paper.
  const own = rulebook.rules.filter(
    (rule) =>
      asked.some((finding) => finding.rule === rule.id) &&
      scopeKey(rule.scope) === scopeKey(scope) &&
      itemsOf(rule.requires).length === 1,
  );
  const heldFor = (kind: DocumentKind) => own.findLast(({ requires }) => requires.allOf.includes(kind));
  const othersAsking = (kind: DocumentKind) =>
    asked.filter(({ rule, missing }) => rule !== heldFor(kind)?.id && missing.includes(kind));
  const blocking = new Set(own.flatMap(({ severity, requires }) => (severity === 'block' ? requires.allOf : [])));
  const kinds = [
    ...new Set([...own.flatMap(({ requires }) => requires.allOf), ...packets.flatMap((one) => one.documents)]),
  ]
    .filter((kind) => kind !== 'denial_letter' && othersAsking(kind).every(({ severity }) => severity === 'warn'))
    .filter((kind) => heldFor(kind) || packets.some(({ documents }) => !documents.includes(kind)));
  const weights = kinds.map((kind) => [kind, weightOf(kind, record, rulebook)] as const);

  function weigh(kind: DocumentKind) {
    const needed = [...blocking].filter((other) => other !== kind);
    const since = heldFor(kind)?.effectiveFrom ?? '';
    // Ignore packets that lack another blocking paper: that explains their loss.
    const telling = packets.filter(
      ({ decidedOn, documents }) => decidedOn >= since && needed.every((other) => documents.includes(other)),
    );
    return recordOf(kind, telling, new Map(weights.filter(([other]) => !needed.includes(other))));
  }

  const revisions: Revision[] = [];
  const likeliestFirst = kinds
    .filter((kind) => heldFor(kind) || isTried(evidenceOf(kind, packets)))
    .map((kind) => ({ kind, ...weigh(kind) }))
    .sort((a, b) => b.odds - a.odds);
  for (const { kind, ...atFirst } of likeliestFirst) {
    const [paper, held] = [revisions.length > 0 ? weigh(kind) : atFirst, heldFor(kind)];
    const force = forceEarned(paper, held?.severity);
    if (force === 'keep' || force === held?.severity) continue;
    if (force === 'warn' && !held && othersAsking(kind).length > 0) continue;
    if (force === 'block') blocking.add(kind);
    else blocking.delete(kind);
    const rule = { ...(held ?? newRule(scope, { allOf: [kind] }, '')), why: describeEvidence(paper.evidence) };
    const eases = held !== undefined && force !== 'block';
    revisions.push({
      restsOn: packets.filter(({ won, documents }) => (documents.includes(kind) ? won && !eases : won === eases)),
      patch:
        force === 'retire'
          ? { action: 'remove_rule', ruleId: rule.id }
          : { action: 'put_rule', rule: { ...rule, severity: force } },
      why: whyOf(paper, force, held),
    });
  }
  return revisions;
}
