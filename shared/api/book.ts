import * as z from 'zod';
import { POSTINGS } from '../claims/book/advice';
import { owedLine, owedSums } from '../claims/book/ageing';
import { bookFilter, bookLine, column } from '../claims/book/book-line';
import { claim, corrections } from '../claims/claim-schema';
import { MAX_DOCKET_LENGTH } from '../claims/life/case-event';
import { MAX_PAGE_SIZE, worklist } from '../claims/work/work-item';
import { TABLE_FORMATS } from '../reading/registers/table';
import * as field from '../schema/fields';
import { plain, why } from '../schema/prose';
import { idsOf } from '../vocabulary/catalogue';
import { MAX_LISTED } from './cases';
import { DESK_STAFF, endpoint, file, nothing, SUPERVISOR } from './endpoint';

/** Excel opens more, but the service builds the whole file in memory. */
export const MAX_EXPORTED_ROWS = 100_000;

const format = z.enum(TABLE_FORMATS);
const id = plain(100);

/** The chosen rows, as the person saw them. A case that has moved on since is left alone, and counted as `skipped`. */
const chosen = z
  .array(bookLine.pick({ ownerId: true }).extend({ caseId: id, turn: plain(200) }))
  .min(1)
  .max(MAX_PAGE_SIZE);
const done = z.object({ changed: z.number(), skipped: z.number() });
export type Chosen = z.output<typeof chosen>;

const adviceRows = z.object({
  rows: z
    .array(
      z.object({
        claim,
        /** What a person put right, to match the row to a case. */
        corrections: corrections.default({}),
        /** Opens a case, if none has its number. */
        opens: z.boolean().default(false),
        /** Posts it though it is more than its case is due. */
        isConfirmed: z.boolean().optional(),
        /** Its id among the unposted rows, if it is one of those. */
        keptId: id.optional(),
      }),
    )
    .max(MAX_LISTED.claims),
});
export type AdviceRow = z.output<typeof adviceRows>['rows'][number];

/** One for each row, in order. */
const postings = z.array(
  z.object({
    posting: z.enum(idsOf(POSTINGS)),
    isNew: z.boolean(),
    /** What stands withheld of its case's final approval after it. */
    shortPaise: z.number(),
    /** The row gives no TDS, and leaves just this tenth of the approval unpaid. */
    mayBeTaxPaise: z.number(),
  }),
);
export type Posted = z.output<typeof postings>[number];

export const bookApi = {
  previewAdvice: endpoint({
    route: 'POST /advice/preview',
    summary: "How each row of a settlement advice stands against the desk's cases. Changes nothing",
    who: DESK_STAFF,
    input: adviceRows,
    maxBytes: MAX_LISTED.bytes,
    output: postings,
  }),
  postAdvice: endpoint({
    route: 'POST /advice/post',
    summary: 'Put each payment of a settlement advice on its case. Posting it again changes nothing',
    who: DESK_STAFF,
    input: adviceRows,
    maxBytes: MAX_LISTED.bytes,
    output: postings,
  }),
  unpostedRows: endpoint({
    route: 'GET /advice/unposted',
    summary: 'The rows of posted advices that no case has taken yet, without their patients',
    who: DESK_STAFF,
    input: nothing,
    output: z.array(z.object({ id: z.string(), claim })),
  }),
  removeUnposted: endpoint({
    route: 'POST /advice/unposted/remove',
    summary: 'Take one of them off that list. It changes no case',
    who: DESK_STAFF,
    input: z.object({ id }),
    output: nothing,
  }),
  book: endpoint({
    // Not a GET: a search may hold a patient's name.
    route: 'POST /book',
    summary: "A page of the register of all the desk's claims. Changes nothing",
    who: DESK_STAFF,
    input: bookFilter,
    output: z.object({
      lines: z.array(bookLine),
      total: z.number(),
      /** Of all that pass the filter. */
      owedPaise: z.number(),
      disputedPaise: z.number(),
      refusedPaise: z.number(),
      /** The search is too broad to be counted, so the count and the sums are only of a part. */
      hasMore: z.boolean(),
      staff: worklist.shape.staff,
    }),
  }),
  exportBook: endpoint({
    route: 'POST /book/export',
    summary: 'Every row that passes the filter, as a file',
    who: DESK_STAFF,
    input: bookFilter.extend({ columns: z.array(column).min(1), format }),
    output: file,
    isSlow: true,
  }),
  exportStatement: endpoint({
    route: 'POST /owed/statement',
    summary: 'The claims on which one insurer owes through one TPA, as a file to send to it',
    who: DESK_STAFF,
    input: z.object({ payer: field.payer, tpa: field.tpa.nullable(), format }),
    output: file,
    isSlow: true,
  }),
  owed: endpoint({
    route: 'GET /owed',
    summary: 'What each insurer and TPA owes, by age',
    who: DESK_STAFF,
    input: nothing,
    output: z.object({ lines: z.array(owedLine), total: owedSums }),
  }),
  exportOwed: endpoint({
    route: 'POST /owed/export',
    summary: 'That as a file',
    who: DESK_STAFF,
    input: z.object({ format }),
    output: file,
  }),
  exportTax: endpoint({
    route: 'POST /tds/export',
    summary: 'The tax withheld from each payment of a financial year, by insurer and quarter, as a file',
    who: DESK_STAFF,
    input: z.object({ year: z.int().min(2000).max(2100).describe('That of its first day, 1 April'), format }),
    output: file,
    isSlow: true,
  }),
  assignCases: endpoint({
    route: 'POST /book/assign',
    summary: 'Give several cases to one person, or to nobody',
    who: DESK_STAFF,
    input: z.object({ chosen, to: id.nullable() }),
    output: done,
  }),
  closeCases: endpoint({
    route: 'POST /book/close',
    summary: 'Take several cases off the worklist. What is owed on them stays owed',
    who: DESK_STAFF,
    input: z.object({ chosen, why }),
    output: done,
  }),
  dispatchFiles: endpoint({
    route: 'POST /book/dispatch',
    summary: "Record that several claims' files were sent together",
    who: DESK_STAFF,
    input: z.object({ chosen, on: field.day, docket: plain(MAX_DOCKET_LENGTH).nullable() }),
    output: done,
  }),
  writeOff: endpoint({
    route: 'POST /book/write-off',
    summary: 'Give up what is refused or was paid short on several claims and, if asked, what is approved and unpaid',
    who: SUPERVISOR,
    input: z.object({ chosen, why, balanceToo: z.boolean().default(false) }),
    output: done,
  }),
  handOver: endpoint({
    route: 'POST /book/hand-over',
    summary: 'Give every open case of those who have left the desk to one person, or to nobody',
    who: SUPERVISOR,
    input: z.object({ to: id.nullable() }),
    output: z.object({ changed: z.number() }),
  }),
};
