import type { Enclosure } from '@shared/documents/enclosure';
import type { ListedDocument } from '@shared/reading/reading';
import { fileId } from '../../files/file-id';

/** Its id is a hash, since a file's name may hold the patient's. */
export const enclosureOfListed = async ({ label, fileName, kinds }: ListedDocument): Promise<Enclosure> => ({
  id: `listed:${await fileId(new TextEncoder().encode(`${label}\n${fileName}`))}`,
  name: fileName ?? label,
  source: 'listed',
  state: 'unread',
  kinds,
  facts: [],
});
