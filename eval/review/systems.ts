import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DraftLine } from '@shared/appeals/draft-line';
import { review } from '@shared/appeals/judge-letter';
import { hasWon } from '@shared/claims/outcome';
import { importHistory } from '../../backend/desk/history/import-history';
import { judgeDraft } from '../../backend/desk/letters/judge-draft';
import { catchUp } from '../../backend/memory/outbox/outbox';
import { recall } from '../../backend/memory/records/recall';
import type { DeskData } from '../../backend/memory/stores';
import { withDataFolder } from '../../backend/server/service/open-data-folder';
import type { LabelledSet } from './labelled-set';
import type { Answer, Judged } from './score';

export interface System {
  name: string;
  usesHindsight: boolean;
  judge(desk: DeskData, line: DraftLine): Promise<Answer>;
}

/** Every check of the critic and no memory: knowing no wins, it passes whatever it finds no fault in. */
const STATELESS: System = {
  name: 'Stateless',
  usesHindsight: false,
  async judge(_desk, line) {
    const answer = review({ ...line, precedents: [], bulletins: [], likeness: null });
    return { ...answer, verdict: answer.verdict === 'veto' ? 'veto' : 'approve' };
  },
};

/** The whole history and no judgment: if this denial has been beaten before, the appeal goes. */
const PLAIN_RECALL: System = {
  name: 'Plain recall',
  usesHindsight: false,
  async judge({ ledger }, line) {
    const { precedents } = await recall(ledger, 'main', line, line.on);
    const hasWin = precedents.some(({ outcomes }) => outcomes.some(hasWon));
    return { verdict: hasWin ? 'approve' : 'needs_review', findings: [], missing: [] };
  },
};

export const LEDGER_ONLY: System = {
  name: 'ClaimShield, ledger only',
  usesHindsight: false,
  judge: (desk, line) => judgeDraft(desk, 'main', line),
};

const WITH_HINDSIGHT: System = {
  name: 'ClaimShield with Hindsight',
  usesHindsight: true,
  async judge(desk, line) {
    const answer = await judgeDraft(desk, 'main', line);
    if (answer.memory !== 'hindsight') throw new Error(`Hindsight did not answer for ${line.id}.`);
    return answer;
  },
};

export const SYSTEMS = [STATELESS, PLAIN_RECALL, LEDGER_ONLY, WITH_HINDSIGHT];

/** Does some work on a desk and a bank that hold the set's history, and that are gone afterwards. */
export async function withDeskOf<Value>(
  { history }: Pick<LabelledSet, 'history'>,
  usesHindsight: boolean,
  work: (desk: DeskData, bank: string) => Promise<Value>,
): Promise<Value> {
  const data = await mkdtemp(join(tmpdir(), 'claimshield-eval-'));
  const env = { ...process.env, DATABASE_URL: undefined, CLAIMSHIELD_BANK: `claimshield-eval-${randomUUID()}` };
  try {
    return await withDataFolder({ data, env, memory: usesHindsight ? 'attach' : 'off' }, async (desk) => {
      await desk.ledger.write(desk.operator, (change) => importHistory(change, history));
      if (!usesHindsight) return work(desk, env.CLAIMSHIELD_BANK);
      if (!(await catchUp(desk))) throw new Error('Hindsight did not take in the history. Is HINDSIGHT_URL right?');
      return work(desk, env.CLAIMSHIELD_BANK).finally(() => desk.memory.reset());
    });
  } finally {
    await rm(data, { recursive: true, force: true });
  }
}

export const judgeSet = (system: System, set: LabelledSet): Promise<Judged[]> =>
  withDeskOf(set, system.usesHindsight, async (desk) => {
    const judged: Judged[] = [];
    for (const { line, label } of set.drafts)
      judged.push({ set: set.name, label, answer: await system.judge(desk, line) });
    return judged;
  });
