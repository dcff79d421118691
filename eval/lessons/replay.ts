import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { composeDraft } from '@shared/appeals/compose-draft';
import { nextRung } from '@shared/appeals/letter/rung';
import { historyLine } from '@shared/history/history-line';
import type { Lesson } from '@shared/history/lesson';
import type { Encoder } from '@shared/meaning/encoder';
import { lifeOfDispute, readDispute } from '../../backend/cli/reading/read-dispute';
import { importHistory } from '../../backend/desk/history/import-history';
import { lessonsForClaim } from '../../backend/memory/history/recall-lessons';
import { openMemory } from '../../backend/memory/memory';
import { deliverBatch } from '../../backend/memory/outbox/deliver';
import type { DeskData } from '../../backend/memory/stores';
import { readJsonLines } from '../../backend/platform/json-lines';
import { withDeskOf } from '../review/systems';

/** Each entry of `wins` and `loses` is one piece of this patient's evidence, in the words of any paper that has it. */
interface Expected {
  id: string;
  deniedOn: string;
  habit: string;
  hasTemplate: boolean;
  wins: string[][];
  loses: string[][];
}

export const ARMS = { none: 'No memory', ledger: 'Ledger alone', hindsight: 'With Hindsight' };
export type Arm = keyof typeof ARMS;

export interface Replayed extends Expected {
  /** Whether the letter holds every piece that wins, and any that loses; and how many sentences it quotes. */
  arms: Partial<Record<Arm, { usesWinning: boolean; offersLosing: boolean; quotations: number }>>;
  /** Why no letter could be drafted. It counts as a miss in every arm. */
  fault?: string;
}

interface Settings {
  encoder: Encoder | null;
  usesHindsight: boolean;
  /** Earlier disputes are history, and are not drafted. */
  from?: string;
}

const plain = (text: string) => text.toLowerCase().split(/\s+/).join(' ');
export const holdsAny = (text: string, phrases: string[]): boolean =>
  phrases.some((phrase) => plain(text).includes(plain(phrase)));

export async function expectedIn(set: string): Promise<Expected[]> {
  const lines = (await readFile(join(set, 'expected.jsonl'), 'utf8')).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

async function replayOne(desk: DeskData, folder: string, expected: Expected, { encoder, usesHindsight }: Settings) {
  const papers = (await readdir(folder)).filter((name) => name !== 'decision.txt').map((name) => join(folder, name));
  const dispute = await readDispute(join(folder, 'decision.txt'), papers.sort());
  const { life, claim, bill } = await lifeOfDispute(desk, dispute);
  if (!['denied', 'partly_paid', 'query'].includes(claim.status ?? '')) throw new Error('It holds no denial.');
  const { enclosures } = dispute;
  const request = {
    life,
    claim,
    bill,
    enclosures,
    kind: nextRung(life, enclosures),
    reason: claim.reasons[0] ?? 'other',
  };
  async function draftWith(lessons: Lesson[]) {
    const { text, sentences } = await composeDraft({ ...request, lessons, precedents: [], bulletins: [] }, encoder);
    const holds = (phrases: string[]) => holdsAny(text, phrases);
    const quotations = new Set(sentences.flatMap(({ evidence }) => evidence.flatMap(({ quote }) => quote || []))).size;
    return { usesWinning: expected.wins.every(holds), offersLosing: expected.loses.some(holds), quotations };
  }
  const away = { ...desk, memory: openMemory({ dataFolder: desk.path, bank: 'none', mode: 'off' }) };
  const arms: Replayed['arms'] = { none: await draftWith([]) };
  for (const stores of usesHindsight ? [away, desk] : [away]) {
    const { memory, lessons } = await lessonsForClaim(stores, 'main', claim, expected.deniedOn);
    arms[memory] = await draftWith(lessons);
  }
  return arms;
}

/** Drafts each dispute on the day of its denial, at a desk that has been told only of what was decided before then. */
export async function replayDisputes(set: string, settings: Settings): Promise<Replayed[]> {
  const drafted = (await expectedIn(set)).filter(({ deniedOn }) => deniedOn >= (settings.from ?? ''));
  let toCome = (await readJsonLines(join(set, 'history.jsonl'), historyLine)).filter((line) => line.type === 'outcome');
  return withDeskOf({ history: [] }, settings.usesHindsight, async (desk) => {
    const replayed: Replayed[] = [];
    for (const expected of drafted.sort((a, b) => a.deniedOn.localeCompare(b.deniedOn))) {
      const decided = toCome.filter(({ decidedOn }) => decidedOn < expected.deniedOn);
      toCome = toCome.filter((line) => !decided.includes(line));
      if (decided.length > 0) await desk.ledger.write(desk.operator, (change) => importHistory(change, decided));
      while (settings.usesHindsight && (await deliverBatch(desk)));
      const result = await replayOne(desk, join(set, 'disputes', expected.id), expected, settings).then(
        (arms) => ({ arms }),
        ({ message }) => ({ arms: {}, fault: message }),
      );
      if (settings.usesHindsight && 'ledger' in result.arms && !('hindsight' in result.arms))
        throw new Error(`Hindsight did not answer for ${expected.id}.`);
      replayed.push({ ...expected, ...result });
    }
    return replayed;
  });
}
