import { vi } from 'vitest';

/** Runs a command's function in this process, and gives the lines that it printed and the error that it ended with. */
export async function printedBy(command) {
  let printed = '';
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    printed += text;
    return true;
  });
  const error = await command().catch((failure) => failure);
  write.mockRestore();
  return { lines: printed.split('\n').filter(Boolean), error };
}
