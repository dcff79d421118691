import { claimKey } from '@shared/claims/claim-key';
import type { Day } from '@shared/claims/dates';
import type { DocumentKind } from '@shared/documents/kinds';
import { separates, weighEvidence } from '@shared/history/evidence';
import type { HistoryLine, OutcomeLine } from '@shared/history/history-line';
import { checkPacket, type Item } from '@shared/rules/check-packet';
import { newRule } from '@shared/rules/new-rule';
import type { Rule } from '@shared/rules/rule';
import { ruleSchema } from '@shared/rules/rule-schema';
import { Rulebook } from '@shared/rules/rulebook';
import { groupBy } from '@shared/triage/results';
import starterRules from '../../seeds/starter-rules.json' with { type: 'json' };
import { packetOfKinds } from '../rules/past-packets';

export interface CheckedPacket {
  line: OutcomeLine;
  /** What each arm would have blocked the packet for. */
  withMemory: Item[];
  withoutMemory: Item[];
}

export interface DenialReplay {
  packets: CheckedPacket[];
  learned: { on: Day; rule: Rule }[];
  /** Decisions with no papers on record, which say nothing of what was sent. */
  unknown: number;
}

const dayOfLine = (line: HistoryLine) => (line.type === 'outcome' ? line.decidedOn : line.effectiveOn);
const patternOf = ({ payer, reason, diagnosisGroup }: OutcomeLine) => `${payer} ${reason} ${diagnosisGroup}`;

/** The papers that a desk would be asked to insist on, given one more line and all that its pattern has seen. */
function papersTaughtBy(line: HistoryLine, patterns: Map<string, Map<string, OutcomeLine>>): DocumentKind[] {
  if (line.type === 'bulletin') return line.requires.documents;
  const claims = patterns.get(patternOf(line)) ?? new Map<string, OutcomeLine>();
  patterns.set(patternOf(line), claims.set(claimKey(line.claimNumber), line));
  const outcomes = [...claims.values()].map(({ result, documents }) => ({ result, documents: documents ?? [] }));
  return weighEvidence(outcomes).flatMap((evidence) => (separates(evidence) ? evidence.kind : []));
}

/**
 * Walks a history by date. Each packet is checked before that day's decisions are known: without memory by the starter
 * rules, and with it also by every rule that memory had proposed by then, as if a supervisor had approved each.
 */
export function replayDenialHistory(lines: HistoryLine[]): DenialReplay {
  const starters = starterRules.map((rule) => ruleSchema.parse(rule));
  const replay: DenialReplay = { packets: [], learned: [], unknown: 0 };
  const patterns = new Map<string, Map<string, OutcomeLine>>();
  const recorded = new Set<Item>();
  const withoutMemory = new Rulebook(1, starters);
  let withMemory = withoutMemory;

  function learnFrom(line: HistoryLine) {
    const { payer, diagnosisGroup } = line;
    if (diagnosisGroup === null || diagnosisGroup === 'other') return;
    for (const kind of papersTaughtBy(line, patterns)) {
      const rule = newRule(
        { payer, diagnosisGroup },
        { allOf: [kind] },
        line.type === 'bulletin' ? 'a bulletin' : 'outcomes',
      );
      const insistedOn = checkPacket(withMemory, packetOfKinds({ payer, diagnosisGroup }, []), dayOfLine(line)).missing;
      if (kind === 'denial_letter' || insistedOn.includes(kind)) continue;
      withMemory = new Rulebook(withMemory.version + 1, [...withMemory.rules, rule]);
      replay.learned.push({ on: dayOfLine(line), rule });
      recorded.add(kind);
    }
  }

  function check(line: OutcomeLine, kinds: DocumentKind[]): CheckedPacket {
    for (const kind of kinds) recorded.add(kind);
    const blockedBy = (rulebook: Rulebook) => {
      const { verdict, missing } = checkPacket(rulebook, packetOfKinds(line, kinds), line.decidedOn);
      // Many registers list only the papers that were in dispute. One that a register has never listed is not missed.
      return verdict === 'block' ? missing.filter((item) => recorded.has(item)) : [];
    };
    return { line, withMemory: blockedBy(withMemory), withoutMemory: blockedBy(withoutMemory) };
  }

  for (const [, ofDay] of groupBy(lines, dayOfLine).sort(([a], [b]) => a.localeCompare(b))) {
    const outcomes = ofDay.filter((line) => line.type === 'outcome');
    for (const line of ofDay) if (line.type === 'bulletin') learnFrom(line);
    for (const line of outcomes)
      if (line.documents?.length) replay.packets.push(check(line, line.documents));
      else replay.unknown++;
    for (const line of outcomes) learnFrom(line);
  }
  return replay;
}
