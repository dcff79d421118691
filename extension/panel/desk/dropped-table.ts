import { MAX_DROPPED_BYTES, type Sheet } from '@shared/reading/registers/table';
import { base64Of } from '../../files/base64';
import { ask } from './service';

/** A spreadsheet as it travels to the desk's service. */
export async function droppedFile(file: File): Promise<{ name: string; base64: string }> {
  if (file.size > MAX_DROPPED_BYTES) {
    throw new Error(`${file.name} is larger than ${MAX_DROPPED_BYTES / 1e6} MB. Split it into smaller files.`);
  }
  return { name: file.name, base64: await base64Of(file) };
}

/** The rows of a CSV or XLSX file. The service reads it, and keeps nothing. */
export const sheetsOfFile = async (file: File): Promise<Sheet[]> => ask('readTable', await droppedFile(file));
