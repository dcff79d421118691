import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { claimKey } from '@shared/claims/claim-key';
import { glossaryOf } from '@shared/reading/registers/glossary';
import { describePlace, type Remark } from '@shared/reading/registers/reading';
import { readHistory } from '../../backend/desk/registers/read-history';

/** The labelled registers were kept up to this day. */
const TODAY = '2026-12-31';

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

/** A label is a sentence such as `Row 11 (claim 70857): the decision date 31/06/2026 does not exist.` */
function isLabelledCause({ line, cause }: Remark, label: string): boolean {
  const cell = cause.match(/"(.+?)"/)?.[1];
  return line === Number(label.match(/\d+/)?.[0]) && cell !== undefined && label.includes(cell);
}

/** A refusal is right only if it blames the labelled row, quotes the labelled cell, and finds no other fault. */
export function judgeRefusal(faults: Remark[], label: string): Verdict {
  if (faults.length === 0) return 'misread';
  return faults.every((fault) => isLabelledCause(fault, label)) ? 'refused as labelled' : 'wrongly refused';
}

async function score(folder: string, file: string): Promise<Scored> {
  const label = (ending: string) => join(folder, `${parse(file).name}.${ending}`);
  const options = { glossary: glossaryOf(() => undefined), today: TODAY };
  const { reading } = await readHistory({ name: file, bytes: readFileSync(join(folder, file)) }, options);
  const faults = reading.faults.map((fault) => `${describePlace(fault)}: ${fault.cause}`);
  if (existsSync(label('refused.txt'))) {
    const cause = readFileSync(label('refused.txt'), 'utf8').trim();
    return { file, verdict: judgeRefusal(reading.faults, cause), details: [...faults, `labelled: ${cause}`] };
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
