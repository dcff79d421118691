import { homedir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_PORT } from '@shared/api/address';
import { parseDay } from '@shared/text/parse-day';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { VERSION } from '../platform/package-root';

export const program = new Command('claimshield')
  .description('Keeps an insurance desk from losing to the same denial twice.')
  .version(VERSION)
  .showHelpAfterError()
  .exitOverride();

/** Each command's code loads only when it runs, so that `redact` does not wait for a PDF reader or a database. */
const command = (usage: string, description: string, folder = 'desk') =>
  program
    .command(usage)
    .description(description)
    .option('--data <dir>', "the desk's data folder", join(homedir(), '.claimshield', folder))
    .option('--json', 'print one JSON object a line', false);

/** A command about records that exist. Of a mistyped folder it would say "whole" or "none found". */
const onLedger = (usage: string, description: string) =>
  command(usage, description).hook('preAction', async (self) =>
    (await import('../platform/folder/data-folder')).refuseNoLedger(self.opts().data, process.env.DATABASE_URL),
  );

/** A command that reads its files first, and must know the desk's own payers to do so. */
const withPayers = (usage: string, description: string) =>
  command(usage, description).hook('preAction', async (self) =>
    (await import('./reading/desks-payers')).learnPayersOf(self.opts().data),
  );

function aDay(text: string): string {
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || parseDay(text) !== text)
    throw new InvalidArgumentError('Write a real day as YYYY-MM-DD.');
  return text;
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

const aboveZero = (shape: RegExp, kind: string) => (text: string) => {
  if (!shape.test(text) || Number(text) === 0) throw new InvalidArgumentError(`Write ${kind} above zero.`);
  return Number(text);
};

function addOrigin(text: string, earlier: string[]): string[] {
  if (!/^https?:/.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Write it as https://portal.example.');
  return [...earlier, new URL(text).origin];
}

function addPair(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, words, id] = /^(.+)=\s*(\w+)\s*$/s.exec(text) ?? [];
  if (!words || !id) throw new InvalidArgumentError('Write the words, then = and an id, as in "Shut=rejected".');
  return [...earlier, [words, id]];
}

const server = (name: string, description: string, folder?: string) =>
  command(name, description, folder)
    .option('--port <n>', "the service's port", portNumber, DEFAULT_PORT)
    .option('--no-hindsight', 'answer from the ledger alone');

server('serve', 'run the service')
  .option('--host <address>', 'the address to listen on; any but loopback needs TLS or a proxy', '127.0.0.1')
  .option('--tls-cert <file>', 'the certificate to speak TLS with, as PEM')
  .option('--tls-key <file>', 'its private key, as PEM')
  .option('--behind-proxy', 'a proxy in front speaks TLS', false)
  .option('--backup-to <dir>', 'keep the daily backups in this folder, on another disk, and not in the data folder')
  .option('--backup-every <hours>', 'the hours between them', aboveZero(/^\d*\.?\d+$/, 'a number'), 24)
  .option('--backup-keep <n>', 'how many of them to keep', aboveZero(/^\d+$/, 'a whole number'), 14)
  .action(async (options) => (await import('./commands/serve')).serve(options));

server('demo', 'run the service on synthetic data, with practice portals and a browser', 'demo')
  .option('--headless', 'run the browser with no window', false)
  .option('--debug-port <n>', "open the browser's DevTools protocol on 127.0.0.1", portNumber)
  .option('--portal <origin>', 'also switch the extension on there; repeatable', addOrigin, [])
  .action(async (options) => (await import('./commands/demo')).demo(options));

withPayers('read <file...>', 'read the claims on a saved page or in a letter')
  .option('--live', 'take addresses, and read each page in a browser, as the extension does', false)
  .action(async (files, options) => (await import('./commands/read')).read(files, options));

withPayers(
  'follow <file...>',
  "add payers' pages, letters and settlement advices, and what the desk sent, to the desk's cases",
)
  .option('--on <day>', 'take this day for today', aDay)
  .option('--desk <id>', 'the desk whose cases they are')
  .action(async (files, options) => (await import('./commands/follow')).follow(files, options));

onLedger('owed', 'say what each insurer and TPA owes, by age')
  .option('--on <day>', 'as it stood on this day', aDay)
  .option('--desk <id>', 'the desk that it is owed to')
  .action(async (options) => (await import('./commands/owed')).owed(options));

command('add-payer <names...>', 'add a scheme or a company: its name, then any others that it goes by')
  .option('--escalation <address>', 'where its grievances go')
  .option('--desk <id>', 'the desk that may change it')
  .action(async (names, options) => (await import('./commands/add-payer')).addPayer(names, options));

withPayers('draft <decision> [paper...]', "write the letter that answers a payer's decision or query")
  .option('--desk <id>', 'the desk whose history and letterhead it uses')
  .action(async (decision, papers, options) => (await import('./commands/draft')).draft(decision, papers, options));

command('classify <file...>', 'tell what each document is').action(async (files, options) =>
  (await import('./commands/classify')).classify(files, options),
);

command('pack <file...>', 'split scans into one PDF for each kind of paper, small enough for a portal')
  .requiredOption('--to <dir>', 'the folder to write them to; it must hold no PDF yet')
  .option('--max-mb <n>', 'the largest that a file may be, in megabytes', aboveZero(/^\d*\.?\d+$/, 'a number'))
  .action(async (files, options) => (await import('./commands/pack')).pack(files, options));

command('redact', 'remove identifiers from standard input, line for line').action(async (options) =>
  (await import('./commands/redact')).redactLines(options),
);

command('import <file...>', "add a desk's register of claims or appeals")
  .option('--desk <id>', 'import as this desk, and leave out rows that name another')
  .option('--map <header=field>', 'say what a column holds; repeatable, and remembered', addPair)
  .option('--word <word=id>', "say what one of the desk's own words means; repeatable, and remembered", addPair)
  .addOption(
    new Option('--dates <order>', 'for a table that does not show which').choices(['day-first', 'month-first']),
  )
  .option('--sheet <name>', "read only this one of a workbook's sheets")
  .action(async (files, options) => (await import('./commands/import')).importFiles(files, options));

onLedger('undo-import', 'take back the latest import')
  .option('--desk <id>', "this desk's latest")
  .action(async (options) => (await import('./commands/undo-import')).undoLastImport(options));

onLedger('export', 'print the history')
  .option('--desk <id>', "only this desk's")
  .option('--to <file>', 'write it to a new .csv, .xlsx or .jsonl file instead')
  .action(async (options) => (await import('./commands/export')).exportAll(options));

withPayers('review <file>', 'judge one draft a line')
  .option('--desk <id>', 'judge by what this desk may read')
  .action(async (file, options) => (await import('./commands/review')).reviewDrafts(file, options));

withPayers('check <file>', 'scrub one packet a line')
  .option('--desk <id>', 'the desk whose rules apply')
  .action(async (file, options) => (await import('./commands/check')).check(file, options));

onLedger('reindex', 'rebuild the Hindsight bank from the ledger').action(async (options) =>
  (await import('./commands/upkeep/reindex')).reindex(options),
);

command('import-claims <file>', 'add closed claims and their verdicts to fraud triage')
  .option('--desk <id>', 'the desk whose claims they are')
  .action(async (file, options) => (await import('./commands/import-claims')).importClaimsFile(file, options));

command('replay <file>', 'triage closed claims in date order, with memory and without')
  .option('--report <dir>', 'also write a page of results there')
  .action(async (file, options) => (await import('./commands/replay')).replay(file, options));

withPayers('replay-denials [file]', "walk a desk's history by date, with memory and without")
  .option('--report <dir>', 'also write a page of results there')
  .action(async (file, options) => (await import('./commands/replay-denials')).replayDenials(file, options));

onLedger('audit', "verify the audit log's chain, print its entries, or sign it afresh")
  .addArgument(new Argument('<action>').choices(['verify', 'export', 'reseal']))
  .option('--from <day>', 'export from this day, YYYY-MM-DD')
  .option('--to <day>', 'export up to and including this day')
  .option('--desk <id>', "export one desk's entries")
  .option('--actor <username>', "export one person's entries")
  .option('--action <action>', 'export one action, as appeal.send, or one group, as appeal')
  .option('--subject <id>', 'export the entries about one case, person or rule proposal')
  .addOption(new Option('--csv', 'export as CSV').default(false).conflicts('json'))
  .action(async (action, options) => (await import('./commands/upkeep/audit')).audit(action, options));

onLedger('patient', "find a patient's claims by name or number, or export, erase or allow them again by claim number")
  .addArgument(new Argument('<action>').choices(['find', 'export', 'erase', 'allow']))
  .argument('<words...>', 'what to search for, or the claim numbers')
  .option('--payer <id>', 'the insurer, when two have used one claim number')
  .action(async (action, words, options) =>
    (await import('./commands/upkeep/patient')).patient(action, words, options),
  );

command(
  'backup <to>',
  'write the ledger and its keys, encrypted, to a file or into a folder; the service may be running',
).action(async (to, options) => (await import('./commands/upkeep/backup')).backup(to, options));

command('restore <file>', 'bring a backup back into a new data folder')
  .option('--recovery-key <file>', 'the key that the admin saved; not needed on the computer that made the backup')
  .action(async (file, options) => (await import('./commands/upkeep/restore')).restoreBackup(file, options));

command('replace-keys', 'give new keys to a ledger whose own are lost for good').action(async (options) =>
  (await import('./commands/upkeep/replace-keys')).replaceKeys(options),
);

command('doctor', 'check this installation, and name the cure for each fault')
  .option('--port <n>', "the service's port", portNumber, DEFAULT_PORT)
  .action(async (options) => (await import('./commands/upkeep/doctor')).doctor(options));

onLedger('reset-password <username>', 'give a person who is locked out a one-time code').action(
  async (username, options) => (await import('./commands/upkeep/reset-password')).resetPassword(username, options),
);

// The service starts this itself, for a call that would keep others waiting.
program
  .command('answer-call', { hidden: true })
  .action(async () => (await import('../server/http/answer-call')).answerCall());
