import type { RegisterUpload, registersApi } from '@shared/api/registers';
import { describePlace } from '@shared/reading/registers/reading';
import { MAX_DROPPED_ROWS } from '@shared/reading/registers/table';
import { exportHistory } from '../../memory/history/export-history';
import { describeSkipped, linesByDesk, sortOut } from '../../memory/history/owners';
import type { Routes, SignedCall } from '../../platform/calls/route';
import { Refusal } from '../../platform/refusal';
import { readTable } from '../../platform/spreadsheets/read-table';
import { describeErased, erasureGate } from '../../privacy/arrivals';
import { clashesIn } from './clashes';
import { historyFile } from './history-file';
import { previewOf } from './preview';
import { progressOf, type Reporter, withProgress } from './progress';
import { readHistory } from './read-history';
import { saveRegister } from './save-register';
import { loadGlossary } from './taught-words';
import { describeImport, lastImport, undoImport } from './undo-import';

const FAULTS_IN_REFUSAL = 20;

const ticketOf = ({ input, person }: SignedCall<{ ticket: string }>) => `${person.id} ${input.ticket}`;

async function readUpload({ input, service, person, today, db }: SignedCall<RegisterUpload>, report: Reporter) {
  const { name, base64, sheet, dates, taught } = input;
  const glossary = await loadGlossary(service, person.desk, taught);
  const file = { name, sheet, bytes: Buffer.from(base64, 'base64') };
  const read = await readHistory(file, { glossary, today, dates, onRow: report('reading') });
  if (!person.roles.includes('supervisor') && read.reading.lines.some(({ type }) => type === 'bulletin')) {
    throw new Refusal(403, `${name} holds bulletins, which only a supervisor may add.`);
  }
  const own = (await linesByDesk(db, person.desk, read.reading.cases)).get(person.desk) ?? [];
  for (const clash of await clashesIn(db, { actor: person, at: service.ledger.now().toISOString() }, own))
    read.reading.faults.push(clash);
  return read;
}

export const registerRoutes: Routes<typeof registersApi> = {
  readTable: ({ input }) => readTable(input.name, Buffer.from(input.base64, 'base64'), MAX_DROPPED_ROWS),

  previewRegister: (call) =>
    withProgress(ticketOf(call), async (report) => {
      const { reading, sheets } = await readUpload(call, report);
      const gate = await erasureGate(call.db, call.service.keys);
      const { kept, erased } = await gate.sift(reading.lines);
      const cases = await gate.sift(reading.cases.filter(({ isOutcome }) => !isOutcome));
      if (erased + cases.erased > 0) reading.notes.add(describeErased(erased + cases.erased));
      const { own, skipped } = await sortOut(call.db, call.person, kept);
      if (skipped.length > 0) reading.notes.add(describeSkipped(skipped));
      return previewOf({ ...reading, lines: own, cases: cases.kept }, sheets);
    }),

  importRegister: (call) =>
    withProgress(ticketOf(call), async (report) => {
      const { lines, cases, faults } = (await readUpload(call, report)).reading;
      if (faults.length > 0) {
        const named = faults.slice(0, FAULTS_IN_REFUSAL).map((fault) => `${describePlace(fault)}: ${fault.cause}`);
        throw new Refusal(400, [`Nothing was imported. Faults: ${faults.length}.`, ...named].join('\n'));
      }
      const register = { lines, cases, taught: call.input.taught, onSaved: report('saving') };
      return call.write((change) => saveRegister(change, call.service.keys, register));
    }),

  lastImport: async ({ db, person }) => ({ last: (await lastImport(db, person.desk)).map(describeImport)[0] ?? null }),

  undoImport: ({ input: { id }, person, write }) =>
    write(async (change) => {
      const [last] = await lastImport(change.db, person.desk);
      if (last?.id !== id) throw new Refusal(409, "Only the desk's latest import can be undone, and this is not it.");
      if (last.person_id !== person.id && !person.roles.includes('supervisor'))
        throw new Refusal(403, 'Someone else made this import. Ask them, or a supervisor, to undo it.');
      return undoImport(change, last);
    }),

  importProgress: async (call) => ({ progress: progressOf(ticketOf(call)) }),

  async exportRegister({ input: { format }, service, person, write }) {
    const lines = await exportHistory(service.ledger, person.desk);
    const file = await historyFile(format, lines);
    await write((change) => change.audit('history.export', change.actor.desk, { rows: lines.length }));
    return { base64: file.toString('base64') };
  },
};
