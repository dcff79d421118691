import { basename } from 'node:path';
import { classify as classifyFile } from '@shared/documents/classify';
import { pagesOf } from '@shared/files/contents';
import { DOCUMENT_KINDS } from '@shared/vocabulary/document-kinds';
import { withContents } from '../../files/read-pages';
import { eachFile } from '../each-file';
import { type Options, print } from '../options';

export const classify = (files: string[], options: Options): Promise<void> =>
  eachFile(files, (file) =>
    withContents(file, async (contents) => {
      const { kinds } = classifyFile({
        name: basename(file),
        pages: (await pagesOf(contents)).map(({ text }) => text),
      });
      const unread = contents.unread.join(' ');
      const names = kinds.map((kind) => DOCUMENT_KINDS[kind].name).join(', ');
      print(options, { file, kinds, ...(unread && { unread }) }, () =>
        [`${file}: ${names || 'could not tell what this is'}`, ...contents.unread].join('\n  '),
      );
    }),
  );
