import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { claimKey } from '@shared/claims/claim-key';
import { glossaryOf } from '@shared/registers/glossary';
import { describePlace } from '@shared/registers/reading';
import { readHistory } from '../../backend/registers/read-history';

/** The labelled registers were kept up to this day. */
const TODAY = '2026-12-31';

/** A refusal counts as right only once a person has seen that it gives the labelled cause. */
export type Verdict = 'read' | 'refused as labelled' | 'wrongly refused' | 'misread';

export interface Scored {
  file: string;
  verdict: Verdict;
  details: string[];
}

type Line = Record<string, unknown>;
const decision = (line: Line) => `${claimKey(`${line.claimNumber}`)} on ${line.decidedOn}`;

function differences(labelled: Line[], read: Line[]): string[] {
  const [wanted, found] = [labelled, read].map((lines) => new Map(lines.map((line) => [decision(line), line])));
  const extra = [...(found?.keys() ?? [])].filter((key) => !wanted?.has(key)).map((key) => `${key}: not labelled`);
  const wrong = labelled.flatMap((label) => {
    const line = found?.get(decision(label));
    if (!line) return `${decision(label)}: missing`;
    return Object.entries(label)
      .filter(([name, value]) => JSON.stringify(line[name]) !== JSON.stringify(value))
      .map(([name, value]) => `${decision(label)}: ${name} is ${line[name]}, labelled ${value}`);
  });
  return [...wrong, ...extra];
}

async function score(folder: string, file: string): Promise<Scored> {
  const label = (ending: string) => join(folder, `${parse(file).name}.${ending}`);
  const options = { glossary: glossaryOf(() => undefined), today: TODAY };
  const { reading } = await readHistory({ name: file, bytes: readFileSync(join(folder, file)) }, options);
  const faults = reading.faults.map((fault) => `${describePlace(fault)}: ${fault.cause}`);
  if (existsSync(label('refused.txt'))) {
    const details = [...faults, `labelled: ${readFileSync(label('refused.txt'), 'utf8').trim()}`];
    return { file, verdict: faults.length > 0 ? 'refused as labelled' : 'misread', details };
  }
  if (faults.length > 0) return { file, verdict: 'wrongly refused', details: faults };
  const labelled = readFileSync(label('expected.jsonl'), 'utf8').trim().split('\n');
  const details = differences(
    labelled.map((line) => JSON.parse(line)),
    reading.lines,
  );
  return { file, verdict: details.length > 0 ? 'misread' : 'read', details };
}

/** Reads each register of a folder with no word taught, and holds it against its label. */
export const scoreRegisters = (folder: string): Promise<Scored[]> =>
  Promise.all(readdirSync(folder).flatMap((file) => (/\.(?:csv|tsv|xlsx)$/.test(file) ? score(folder, file) : [])));
