import { basename } from 'node:path';
import { classify as classifyFile } from '@shared/documents/classify';
import { DOCUMENT_KINDS } from '@shared/documents/kinds';
import { InputError } from '@shared/input-error';
import { readPages } from '../../files/read-pages';
import { type Options, print } from '../options';

/** One file that cannot be read does not stop the rest: all such files are named at the end. */
export async function classify(files: string[], options: Options): Promise<void> {
  const faults: string[] = [];
  for (const file of files) {
    try {
      const { kinds } = classifyFile({ name: basename(file), pages: await readPages(file) });
      const names = kinds.map((kind) => DOCUMENT_KINDS[kind].name).join(', ');
      print(options, { file, kinds }, () => `${file}: ${names || 'could not tell what this is'}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
}
