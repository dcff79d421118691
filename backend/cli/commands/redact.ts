import { decodeText } from '@shared/documents/files/decode-text';
import { redact } from '@shared/privacy/redact';
import { readStream } from '../../platform/read-input';
import { type Options, print } from '../terminal/options';

export async function redactLines(options: Options): Promise<void> {
  const lines = decodeText(await readStream(process.stdin, 'standard input')).split('\n');
  if (lines.at(-1) === '') lines.pop();
  for (const line of lines) print(options, { text: redact(line) }, ({ text }) => text);
}
