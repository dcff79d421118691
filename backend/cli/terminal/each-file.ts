import { InputError } from '@shared/input-error';

/** One bad file does not stop the others. All of them are named at the end. */
export async function eachFile(files: string[], work: (file: string) => Promise<void>): Promise<void> {
  const faults: string[] = [];
  for (const file of files) {
    try {
      await work(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
}
