import { readFileSync } from 'node:fs';
import { redact } from '@shared/privacy/redact';

interface Line {
  id: string;
  text: string;
  gone: string[];
  kept: string[];
}

/** Scores one file of labelled lines: no `gone` string may remain, and every `kept` string must. */
export function scoreRedaction(path: string) {
  const lines: Line[] = readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
  const results = lines.map(({ id, text, gone, kept }) => {
    const output = redact(text);
    const leaked = gone.filter((each) => output.includes(each));
    return { id, text, output, leaked, lost: kept.filter((each) => !output.includes(each)) };
  });
  return {
    lines: lines.length,
    leakingLines: results.filter(({ leaked }) => leaked.length > 0).length,
    toKeep: lines.flatMap(({ kept }) => kept).length,
    lost: results.flatMap(({ lost }) => lost).length,
    misses: results.filter(({ leaked, lost }) => leaked.length + lost.length > 0),
  };
}
