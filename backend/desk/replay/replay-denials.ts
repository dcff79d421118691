import { groupBy } from '@shared/group-by';
import { decisionOf, type HistoryLine, type OutcomeLine } from '@shared/history/history-line';
import { ruleOfBulletin } from '@shared/rules/bulletin-rule';
import { checkPacket } from '@shared/rules/check-packet';
import type { Item } from '@shared/rules/item';
import { lowerWideRules } from '@shared/rules/learning/lower-wide-rules';
import { LATEST, reviseRules } from '@shared/rules/learning/revise-rules';
import { type Decided, spreadOfPapers } from '@shared/rules/learning/weigh-paper';
import { packetOfKinds } from '@shared/rules/packet';
import { applyPatch, type Patch } from '@shared/rules/patch';
import { itemsOf, type Severity, saysNothing } from '@shared/rules/rule';
import { Rulebook } from '@shared/rules/rulebook';
import type { Day } from '@shared/text/dates';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { STARTER_RULES } from '../../rules/starter-rules';

export interface CheckedPacket {
  line: OutcomeLine;
  /** What each arm would have blocked the packet for. */
  withMemory: Item[];
  withoutMemory: Item[];
  /** What memory's own rules would only have warned of, in a packet that it let through. */
  warned: Item[];
}

export interface DenialReplay {
  packets: CheckedPacket[];
  learned: { on: Day; patch: Patch; why: string }[];
  /** Decisions with no papers on record, which say nothing of what was sent. */
  unknown: number;
}

const dayOfLine = (line: HistoryLine) => (line.type === 'outcome' ? line.decidedOn : line.effectiveOn);

/**
 * Walks a history by date. Each packet is checked before that day's decisions are known: without memory by the starter
 * rules, and with it also by every rule that memory had proposed by then, as if a supervisor had approved each.
 */
export function replayDenialHistory(lines: HistoryLine[]): DenialReplay {
  const replay: DenialReplay = { packets: [], learned: [], unknown: 0 };
  const decisions = new Map<string, Decided>();
  const recorded = new Set<Item>();
  const withoutMemory = new Rulebook(1, STARTER_RULES);
  let withMemory = withoutMemory;

  function approve(on: Day, patch: Patch, why: string) {
    const { rules } = applyPatch({ rules: [...withMemory.rules], profiles: [] }, patch);
    withMemory = new Rulebook(withMemory.version + 1, rules);
    replay.learned.push({ on, patch, why });
    if (patch.action === 'put_rule') for (const item of itemsOf(patch.rule.requires)) recorded.add(item);
  }

  /** A history holds no values to check, and its packets are the appeals that a bulletin about a ground speaks of. */
  function follow(line: Exclude<HistoryLine, OutcomeLine>) {
    const reason = line.diagnosisGroup ? null : line.reason;
    const requires = { ...line.requires, measures: [] };
    const rule = ruleOfBulletin({ ...line, id: `${withMemory.version}`, reason, requires });
    if (!saysNothing(rule)) approve(line.effectiveOn, { action: 'put_rule', rule }, "The payer's bulletin says so.");
  }

  function learn(on: Day, outcomes: OutcomeLine[]) {
    for (const line of outcomes) {
      const { payer, diagnosisGroup, result, documents } = line;
      const won = result !== 'rejected';
      if (documents?.length) decisions.set(decisionOf(line), { payer, diagnosisGroup, decidedOn: on, documents, won });
    }
    const known = [...decisions.values()];
    const latest = known.slice(-LATEST.counted);
    for (const { patch, why } of lowerWideRules(latest, withMemory)) approve(on, patch, why);
    const spread = spreadOfPapers(latest);
    const scopes = new Map(outcomes.map((line) => [`${line.payer} ${line.diagnosisGroup}`, line]));
    for (const { payer, diagnosisGroup } of scopes.values()) {
      if (diagnosisGroup === null || diagnosisGroup === 'other') continue;
      const packets = known.filter((one) => one.payer === payer && one.diagnosisGroup === diagnosisGroup);
      const record = { scope: { payer, diagnosisGroup }, packets: packets.slice(-LATEST.weighed), spread };
      for (const { patch, why } of reviseRules(record, withMemory, on)) approve(on, patch, why);
    }
  }

  function check(line: OutcomeLine, kinds: DocumentKind[]): CheckedPacket {
    for (const kind of kinds) recorded.add(kind);
    const missed = (rulebook: Rulebook, severity: Severity) => {
      const { verdict, missing } = checkPacket(rulebook, packetOfKinds(line, kinds), line.decidedOn);
      // Many registers list only the papers that were in dispute. One that a register has never listed is not missed.
      return verdict === severity ? missing.filter((item) => recorded.has(item)) : [];
    };
    const warnedAnyway = missed(withoutMemory, 'warn');
    return {
      line,
      withMemory: missed(withMemory, 'block'),
      withoutMemory: missed(withoutMemory, 'block'),
      warned: missed(withMemory, 'warn').filter((item) => !warnedAnyway.includes(item)),
    };
  }

  for (const [on, ofDay] of [...groupBy(lines, dayOfLine)].sort(([a], [b]) => a.localeCompare(b))) {
    const outcomes = ofDay.filter((line) => line.type === 'outcome');
    for (const line of ofDay) if (line.type === 'bulletin') follow(line);
    for (const line of outcomes)
      if (line.documents?.length) replay.packets.push(check(line, line.documents));
      else replay.unknown++;
    learn(on, outcomes);
  }
  return replay;
}
