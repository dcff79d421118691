import { readFileSync } from 'node:fs';
import type { Encoder } from '@shared/meaning/encoder';
import { suggestGrounds } from '@shared/reading/grounds/suggest-grounds';
import { readLetter } from '@shared/reading/letter/read-letter';
import type { Reading } from '@shared/reading/reading';
import type { Reason } from '@shared/vocabulary/reasons';
import type { Example } from './examples';

export interface Answer extends Example {
  got: Reason[];
  isRight: boolean;
  isSure: boolean;
}

export const readWordings = <Line = Example>(path: string | URL): Line[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const denialFor = (text: string) =>
  readLetter([{ text: `Claim No: CL-2026-40117\nInsurer: Star Health\nStatus: Rejected\nReason for denial: ${text}` }]);

function answerOf(wording: Example, { claims: [read] }: Reading): Answer {
  const got = read?.claim.reasons ?? [];
  return { ...wording, got, isRight: got.join() === wording.reason, isSure: read?.sources.reasons?.sure ?? false };
}

/** Reads each wording as the reason on a denial, by vocabulary alone or with the encoder too. */
export async function scoreWordings(wordings: Example[], encoder?: Encoder): Promise<Answer[]> {
  const answers = [];
  for (const wording of wordings) {
    const reading = denialFor(wording.text);
    answers.push(answerOf(wording, encoder ? await suggestGrounds(reading, encoder) : reading));
  }
  return answers;
}
