import { setFlagsFromString } from 'node:v8';
import { InputError } from '@shared/input-error';
import {
  BLANK,
  COLUMNS,
  type DateOrder,
  isStatus,
  MEANINGS,
  SKIP,
  STANDINGS,
  type Taught,
} from '@shared/reading/registers/meanings';
import { describePlace, listed, type Reading, type Remark } from '@shared/reading/registers/reading';
import { MAX_TABLE_BYTES } from '@shared/reading/registers/table';
import { counted } from '@shared/text/counted';
import { dayOf } from '@shared/text/dates';
import { idsOf } from '@shared/vocabulary/catalogue';
import { clashesIn } from '../../desk/registers/clashes';
import { readHistory } from '../../desk/registers/read-history';
import { saveRegister } from '../../desk/registers/save-register';
import { loadGlossary } from '../../desk/registers/taught-words';
import { linesByDesk } from '../../memory/history/owners';
import type { DataFolder } from '../../platform/folder/data-folder';
import { readInput } from '../../platform/read-input';
import { withDataFolder } from '../../server/service/open-data-folder';
import { type Options, print } from '../terminal/options';

interface Answers {
  map?: [string, string][];
  word?: [string, string][];
  dates?: DateOrder;
  sheet?: string;
  desk?: string;
}

/** A shorter import is over before progress could be read. */
const MIN_ROWS_FOR_PROGRESS = 10_000;
const PROGRESS_STEPS = 5;

const CURES: Record<NonNullable<Remark['cure']>, string> = {
  column: `Say what a column holds with --map "HEADER=FIELD". The fields: ${idsOf(COLUMNS).join(', ')}.`,
  word: `Say once what a word means with --word "WORD=ID", as in --word "Shut=rejected". The results of an appeal: ${idsOf(MEANINGS.result).join(', ')}. The statuses of a claim: ${idsOf(STANDINGS).join(', ')}. "${SKIP}" leaves such rows out, and "(blank)" is the word for an empty cell.`,
  dates: 'Say which with --dates day-first or --dates month-first.',
};

/** An id says what kind of word it is for. Only `other` and `skip` fit several, and an empty cell skips by its result. */
function taughtBy({ map = [], word: words = [] }: Answers): Taught[] {
  const kinds = idsOf(MEANINGS).filter((kind) => kind !== 'header');
  return [
    ...map.map(([word, meaning]): Taught => {
      if (!Object.hasOwn(COLUMNS, meaning)) throw new InputError(`"${meaning}" is not a field. ${CURES.column}`);
      return { kind: 'header', word, meaning };
    }),
    ...words.flatMap(([word, meaning]) => {
      const fitting = kinds.filter((kind) => Object.hasOwn(MEANINGS[kind], meaning));
      if (fitting.length === 0) {
        throw new InputError(`"${meaning}" is not the id of an insurer, reason, diagnosis or document. ${CURES.word}`);
      }
      return (word === BLANK && meaning === SKIP ? fitting.filter(isStatus) : fitting).map((kind) => ({
        kind,
        word,
        meaning,
      }));
    }),
  ];
}

function progressOf(step: string) {
  let shown = 0;
  return async (done: number, total: number) => {
    const reached = Math.floor((done / total) * PROGRESS_STEPS);
    if (total >= MIN_ROWS_FOR_PROGRESS && reached > shown) console.error(`${step}: ${done} of ${total} rows`);
    shown = reached;
  };
}

/** Each wording of a status or a result, with its count and meaning. */
function statusesOf(words: Reading['words']): string[] {
  const said = [...words.values()].flatMap(({ kind, word, rows, meaning }) =>
    isStatus(kind)
      ? `${JSON.stringify(word)} (${counted(rows, 'row')}) ${meaning ? `= ${meaning}` : 'is not plain'}`
      : [],
  );
  return said.length > 0 ? [`Statuses: ${said.join('; ')}.`] : [];
}

/** All that was assumed or left out. */
function notesOn({ notes, skipped, columns, words }: Reading): string[] {
  const lists = {
    'Rows left out': skipped.map((row) => `${describePlace(row)} (${row.cause})`),
    'Words not known (a diagnosis counts as other)': [...words.values()].flatMap(({ word, meaning }) =>
      meaning ? [] : JSON.stringify(word),
    ),
  };
  const unused = [...columns.values()].flatMap(({ header, column }) => (column === 'ignore' ? header : []));
  return [
    ...notes,
    ...statusesOf(words),
    ...(unused.length > 0 ? [`Columns left out: ${unused.join('; ')}.`] : []),
    ...Object.entries(lists).flatMap(([what, items]) => (items.length ? `${what}: ${listed(items)}.` : [])),
  ];
}

function refusalOf(file: string, { faults, columns, words }: Reading): string[] {
  const cures = new Set(faults.flatMap(({ cure }) => (cure ? CURES[cure] : [])));
  const mapped = [...columns.values()].map(({ header, column }) => `${JSON.stringify(header)}=${column}`);
  return [
    ...faults.map((fault) => `${file}, ${describePlace(fault)}: ${fault.cause}`),
    ...(cures.has(CURES.column) ? [`The columns were read as: ${mapped.join(', ')}.`] : []),
    ...(cures.has(CURES.word) ? statusesOf(words) : []),
    ...cures,
  ];
}

/** Reads every file, and imports all of them or none. `say` is told what was assumed or left out. */
export async function importInto(folder: DataFolder, files: string[], options: Answers, say: (note: string) => void) {
  const { ledger, keys, operator } = folder;
  const { dates, sheet } = options;
  const taught = taughtBy(options);
  const settings = { glossary: await loadGlossary(folder, operator.desk, taught), today: dayOf(ledger.now()), dates };
  const read = await Promise.all(
    files.map(async (name) => {
      try {
        const file = { name, sheet, bytes: await readInput(name, MAX_TABLE_BYTES) };
        const { reading } = await readHistory(file, { ...settings, onRow: progressOf(`Reading ${name}`) });
        for (const [desk, rows] of await linesByDesk(ledger.db, operator.desk, reading.cases)) {
          const by = { actor: { ...operator, desk }, at: ledger.now().toISOString() };
          if (options.desk && desk !== operator.desk) continue;
          for (const clash of await clashesIn(ledger.db, by, rows)) reading.faults.push(clash);
        }
        const notes = notesOn(reading).map((note) => `${name}: ${note}`);
        return { lines: reading.lines, cases: reading.cases, notes, faults: refusalOf(name, reading) };
      } catch (error) {
        if (error instanceof InputError) return { lines: [], cases: [], notes: [], faults: [error.message] };
        throw error;
      }
    }),
  );
  const faults = read.flatMap((file) => file.faults);
  if (faults.length > 0) throw new InputError([...faults, 'Nothing was imported.'].join('\n'));
  for (const note of read.flatMap((file) => file.notes)) say(note);
  const [lines, cases] = [read.flatMap((file) => file.lines), read.flatMap((file) => file.cases)];
  const register = { lines, cases, taught, onSaved: progressOf('Saving') };
  return ledger.write(operator, (change) => saveRegister(change, keys, { ...register, forEveryDesk: !options.desk }));
}

export async function importFiles(files: string[], options: Options & Answers): Promise<void> {
  // Left alone, V8 lets the heap reach four times what is in use before it collects, and a desk's PC is small.
  setFlagsFromString('--heap-growing-percent=40');
  const counts = await withDataFolder(options, (folder) => importInto(folder, files, options, console.error));
  if (counts.note) console.error(counts.note);
  print(options, counts, ({ imported, unchanged, cases }) =>
    cases === undefined
      ? `${imported} imported, ${unchanged} unchanged.`
      : `${imported} imported as results of appeals, ${cases} as cases, ${unchanged} unchanged.`,
  );
}
