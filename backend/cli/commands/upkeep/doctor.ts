import { resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import { examine } from '../../doctor/examine';
import { type Options, print } from '../../terminal/options';

const COLUMN = 11;

export async function doctor(options: Options & { port: number }): Promise<void> {
  const faults: string[] = [];
  for await (const finding of examine({ path: resolve(options.data), port: options.port, env: process.env })) {
    if (finding.state === 'fault') faults.push(finding.check);
    print(options, finding, ({ state, check, detail, cure }) => {
      const line = state.padEnd(COLUMN) + check.padEnd(COLUMN) + detail;
      return cure ? `${line}\n${' '.repeat(2 * COLUMN)}Cure: ${cure}` : line;
    });
  }
  if (faults.length > 0) throw new InputError(`This installation has a fault in: ${faults.join(', ')}.`);
}
