import { homedir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';

export const program = new Command('claimshield')
  .description('Keeps an insurance desk from losing to the same denial twice.')
  .showHelpAfterError()
  .exitOverride();

/** Each command's code loads only when it runs, so that `redact` does not wait for a PDF reader or a database. */
const command = (usage: string, description: string, folder = 'desk') =>
  program
    .command(usage)
    .description(description)
    .option('--data <dir>', "the desk's data folder", join(homedir(), '.claimshield', folder))
    .option('--json', 'print one JSON object a line', false);

command('read <file...>', 'read the claims on a saved page or in a letter').action(async (files, options) =>
  (await import('./commands/read')).read(files, options),
);

command('classify <file...>', 'tell what each document is').action(async (files, options) =>
  (await import('./commands/classify')).classify(files, options),
);

command('redact', 'remove identifiers from standard input, line for line').action(async (options) =>
  (await import('./commands/redact')).redactLines(options),
);
