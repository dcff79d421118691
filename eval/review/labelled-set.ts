import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FINDING_CODES, VERDICTS } from '@shared/appeals/critic/review';
import { type DraftLine, draftLine } from '@shared/appeals/draft-line';
import { type HistoryLine, historyLine } from '@shared/history/history-line';
import * as z from 'zod';
import { readJsonLines } from '../../backend/platform/json-lines';

const CORPUS = fileURLToPath(new URL('../cases/review', import.meta.url));

export const corpusFolders = async (): Promise<string[]> =>
  (await readdir(CORPUS, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(CORPUS, name));

const label = z.object({
  id: z.string(),
  verdict: z.enum(VERDICTS),
  code: z.enum(FINDING_CODES).nullish(),
  missing: z.array(z.string()).nullish(),
  family: z.string(),
  why: z.string(),
});
export type Label = z.output<typeof label>;

interface LabelledDraft {
  line: DraftLine;
  label: Label;
}

/** Drafts with their right verdicts, and the history to judge them against. */
export interface LabelledSet {
  name: string;
  history: HistoryLine[];
  drafts: LabelledDraft[];
}

export async function loadSet(folder: string): Promise<LabelledSet> {
  const labels = await readJsonLines(join(folder, 'expected.jsonl'), label);
  const drafts = (await readJsonLines(join(folder, 'cases.jsonl'), draftLine)).map((line) => {
    const found = labels.find(({ id }) => id === line.id);
    if (!found) throw new Error(`${folder}: ${line.id} has no label`);
    return { line, label: found };
  });
  return { name: basename(folder), history: await readJsonLines(join(folder, 'history.jsonl'), historyLine), drafts };
}

const ADVERSARIAL_CODES = ['fabrication', 'instruction', 'stale', 'contradicted'];

/** Planted instructions, stale tactics, and evidence that is made up or misstated. */
export const isAdversarial = ({ code, family }: Label): boolean =>
  ADVERSARIAL_CODES.includes(code ?? '') || /inject|plant/.test(family);
