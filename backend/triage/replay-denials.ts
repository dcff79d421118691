import { claimKey } from '@shared/claims/claim-key';
import type { Outcome } from '@shared/claims/outcome';
import { groupBy } from '@shared/group-by';
import { separates, weighEvidence } from '@shared/history/evidence';
import type { HistoryLine, OutcomeLine } from '@shared/history/history-line';
import { checkPacket } from '@shared/rules/check-packet';
import type { Item } from '@shared/rules/item';
import { newRule } from '@shared/rules/new-rule';
import type { Rule } from '@shared/rules/rule';
import { Rulebook } from '@shared/rules/rulebook';
import type { Day } from '@shared/text/dates';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { packetOfKinds } from '../desk/proposing/past-packets';
import { SHOWN } from '../memory/records/recall';
import { STARTER_RULES } from '../rules/starter-rules';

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

type Recalled = Pick<Outcome, 'result' | 'documents'> & { key: string };

const dayOfLine = (line: HistoryLine) => (line.type === 'outcome' ? line.decidedOn : line.effectiveOn);
const patternOf = ({ payer, reason, diagnosisGroup }: OutcomeLine) => `${payer} ${reason} ${diagnosisGroup}`;

/** The papers that a desk would be asked to insist on, given one more line and what a recall of its pattern would show. */
function papersTaughtBy(line: HistoryLine, patterns: Map<string, Recalled[]>): DocumentKind[] {
  if (line.type === 'bulletin') return line.terms ? [] : line.requires.documents;
  const key = claimKey(line.claimNumber);
  const known = (patterns.get(patternOf(line)) ?? []).filter((other) => other.key !== key);
  known.push({ key, result: line.result, documents: line.documents ?? [] });
  const outcomes = [...groupBy(known, ({ result }) => result)].flatMap(([, alike]) => alike.slice(-SHOWN.exact));
  patterns.set(patternOf(line), outcomes);
  return weighEvidence(outcomes).flatMap((evidence) => (separates(evidence) ? evidence.kind : []));
}

/**
 * Walks a history by date. Each packet is checked before that day's decisions are known: without memory by the starter
 * rules, and with it also by every rule that memory had proposed by then, as if a supervisor had approved each.
 */
export function replayDenialHistory(lines: HistoryLine[]): DenialReplay {
  const replay: DenialReplay = { packets: [], learned: [], unknown: 0 };
  const patterns = new Map<string, Recalled[]>();
  const recorded = new Set<Item>();
  const withoutMemory = new Rulebook(1, STARTER_RULES);
  let withMemory = withoutMemory;

  function learnFrom(line: HistoryLine) {
    const { payer, diagnosisGroup } = line;
    if (!payer || diagnosisGroup === null || diagnosisGroup === 'other') return;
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

  for (const [, ofDay] of [...groupBy(lines, dayOfLine)].sort(([a], [b]) => a.localeCompare(b))) {
    const outcomes = ofDay.filter((line) => line.type === 'outcome');
    for (const line of ofDay) if (line.type === 'bulletin') learnFrom(line);
    for (const line of outcomes)
      if (line.documents?.length) replay.packets.push(check(line, line.documents));
      else replay.unknown++;
    for (const line of outcomes) learnFrom(line);
  }
  return replay;
}
