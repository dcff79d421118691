import { basename } from 'node:path';
import { classify as classifyFile } from '@shared/documents/classify';
import { DOCUMENT_KINDS } from '@shared/vocabulary/document-kinds';
import { readPages } from '../../files/read-pages';
import { eachFile } from '../each-file';
import { type Options, print } from '../options';

export const classify = (files: string[], options: Options): Promise<void> =>
  eachFile(files, async (file) => {
    const { kinds } = classifyFile({ name: basename(file), pages: (await readPages(file)).map(({ text }) => text) });
    const names = kinds.map((kind) => DOCUMENT_KINDS[kind].name).join(', ');
    print(options, { file, kinds }, () => `${file}: ${names || 'could not tell what this is'}`);
  });
