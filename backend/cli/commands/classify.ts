import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { kindsInFile } from '../reading/kinds-in-file';
import { eachFile } from '../terminal/each-file';
import { type Options, print } from '../terminal/options';

export const classify = (files: string[], options: Options): Promise<void> =>
  eachFile(files, async (file) => {
    const { kinds, unread } = await kindsInFile(file);
    const names = namesOfKinds(kinds);
    print(options, { file, kinds, ...(unread.length > 0 && { unread: unread.join(' ') }) }, () =>
      [`${file}: ${names || 'could not tell what this is'}`, ...unread].join('\n  '),
    );
  });
