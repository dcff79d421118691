import { type bookApi, MAX_EXPORTED_ROWS } from '@shared/api/book';
import { ageingOf, totalOf } from '@shared/claims/book/ageing';
import { type BookFilter, bookFilter, NO_TPA } from '@shared/claims/book/book-line';
import type { Day } from '@shared/text/dates';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import type { Routes, SignedCall } from '../../platform/calls/route';
import type { Db } from '../../platform/database/connect';
import { findDesk } from '../../platform/people/desks';
import { Refusal } from '../../platform/refusal';
import { exported } from '../../platform/spreadsheets/exported';
import { printBook, printOwed, printStatement } from './book-files';
import { assignCases, closeCases, dispatchFiles, handOver, writeOff } from './change-many';
import { listBook } from './list-book';
import { owedParts } from './owed';
import { postAdvice, previewAdvice } from './post-advice';
import { printTax } from './tax-file';
import { removeUnposted, unpostedRows } from './unposted';

async function owed(db: Db, desk: string, today: Day) {
  const parts = await owedParts(db, desk, today);
  return { lines: ageingOf(parts), total: totalOf(parts) };
}

async function allLines({ db, person, service }: SignedCall<unknown>, filter: BookFilter) {
  const list = (limit: number) => listBook(db, person.desk, { ...filter, offset: 0, limit }, service.ledger.now());
  const tooMany = new Refusal(
    413,
    `A file holds at most ${MAX_EXPORTED_ROWS.toLocaleString('en-IN')} rows. Narrow the filter.`,
  );
  if ((await list(1)).total > MAX_EXPORTED_ROWS) throw tooMany;
  const { lines } = await list(MAX_EXPORTED_ROWS + 1);
  if (lines.length > MAX_EXPORTED_ROWS) throw tooMany;
  return lines;
}

export const bookRoutes: Routes<typeof bookApi> = {
  async previewAdvice({ input, db, person, service: { keys, ledger } }) {
    return (await previewAdvice(db, keys, { actor: person, at: ledger.now().toISOString() }, input.rows)).postings;
  },

  postAdvice: ({ input, service, write }) =>
    write(async (change) => (await postAdvice(change, service.keys, input.rows)).postings),

  unpostedRows: ({ db, person }) => unpostedRows(db, person.desk),

  async removeUnposted({ input, write }) {
    await write((change) => removeUnposted(change, input.id));
    return {};
  },

  book: ({ input, db, person, service }) => listBook(db, person.desk, input, service.ledger.now()),

  exportBook: async (call) =>
    exported(call, 'case.export', printBook(await allLines(call, call.input), call.input.columns)),

  async exportStatement(call) {
    const { payer, tpa } = call.input;
    const lines = await allLines(
      call,
      bookFilter.parse({ payer, tpa: tpa ?? NO_TPA, money: 'owed', descending: true }),
    );
    const { hospital, address } = await findDesk(call.db, call.person.desk);
    const to = [nameOfPayer(payer), ...(tpa ? [TPAS[tpa].name] : [])];
    return exported(call, 'case.export', printStatement(lines, [hospital, address].filter(Boolean), to, call.today));
  },

  owed: ({ db, person, today }) => owed(db, person.desk, today),

  async exportOwed(call) {
    const { lines, total } = await owed(call.db, call.person.desk, call.today);
    return exported(call, 'history.figures', printOwed(lines, total));
  },

  exportTax: async (call) => exported(call, 'case.export', await printTax(call.db, call.person.desk, call.input.year)),

  assignCases: ({ input, write }) => write((change) => assignCases(change, input.chosen, input.to)),

  closeCases: ({ input, write }) => write((change) => closeCases(change, input.chosen, input.why)),

  dispatchFiles: ({ input, write }) => write((change) => dispatchFiles(change, input.chosen, input.on, input.docket)),

  writeOff: ({ input, write }) => write((change) => writeOff(change, input.chosen, input.why, input.balanceToo)),

  handOver: ({ input, write }) => write((change) => handOver(change, input.to)),
};
