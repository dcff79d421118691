import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { ENCODER_FILES } from '@shared/meaning/encoder-files';
import { ROLES } from '@shared/meaning/meaning';
import { idsOf } from '@shared/vocabulary/catalogue';
import { REASONS, type Reason } from '@shared/vocabulary/reasons';

export interface Example<Label = Reason> {
  text: string;
  reason: Label;
}

/** Every ground meets every illness, so that the model does not take an illness for a sign of one ground. */
const BLANKS: Record<string, string[]> = {
  illness: ['dengue', 'typhoid', 'diabetes', 'asthma', 'gastritis', 'heart disease', 'kidney stones', 'pneumonia'],
  surgery: ['cataract surgery', 'knee replacement', 'hernia repair', 'angioplasty', 'hysterectomy', 'spine surgery'],
};
const READINGS_OF_A_LINE = { examples: 8, roles: 4 };

const sha256 = (text: string) => createHash('sha256').update(text).digest();

/** A line may offer choices, as in `{The bill|The file} for <surgery> came late`. The same few are always drawn. */
function readingsOf(line: string, length: number): string[] {
  const readings = Array.from({ length }, (_, reading) =>
    line
      .replace(/\{(.*?)\}/g, (_, choices, at) => pick(choices.split('|'), `${line}${reading}.${at}`))
      .replace(/<(\w+)>/g, (_, blank) => pick(BLANKS[blank] ?? [], `${line}${reading}`)),
  );
  return [...new Set(readings)];
}

const pick = (choices: string[], seed: string) => choices[sha256(seed).readUInt32BE() % choices.length] ?? '';

function readFolder<Label extends string>(folder: 'examples' | 'roles', labels: readonly Label[]): Example<Label>[] {
  const fileOf = (label: Label) => new URL(`../../shared/meaning/${folder}/${label}.txt`, import.meta.url);
  return labels
    .filter((label) => existsSync(fileOf(label)))
    .flatMap((reason) =>
      readFileSync(fileOf(reason), 'utf8')
        .trim()
        .split(/\r?\n/)
        .flatMap((line) => readingsOf(line, READINGS_OF_A_LINE[folder]))
        .map((text) => ({ text, reason })),
    );
}

/** The examples of each ground that has any: synthetic, and model-labelled. Those of `other` give no ground at all. */
export const readExamples = () => readFolder('examples', idsOf(REASONS));
export const readRoles = () => readFolder('roles', ROLES);

/** Changes with the examples or the encoder, so that a test can tell when the grounds must be fitted again. */
export const fingerprintOf = (examples: Example<string>[]): string =>
  sha256(JSON.stringify([ENCODER_FILES, examples])).toString('hex');
