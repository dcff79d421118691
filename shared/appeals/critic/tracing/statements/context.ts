import { isAnyOf, LAB_REPORTS } from '../../../../documents/facts/paper-kinds';
import type { Span } from '../../../../text/spans';
import { idsOf } from '../../../../vocabulary/catalogue';
import { DOCUMENT_KINDS, type DocumentKind, kindsOfFamily } from '../../../../vocabulary/document-kinds';
import type { Packet, Source } from '../papers/packet';
import { clauseAround, type Named, type Parsed } from '../words/parse';
import { keyOf, type Sort, type Term } from '../words/terms';
import { isEqual } from './same-value';
import type { Result, Traced } from './statement';

/** A sentence of the letter, and all that it is held against. */
export interface Context extends Packet {
  said: Parsed;
  /** The papers that it points to. */
  cited: DocumentKind[];
  /** What the payer has said, and the claim's illness: to repeat these is to state nothing new. */
  denial: Parsed[];
  /** Every value in the letter, from which another may have been worked out. */
  letter: Named[];
  /** It asks the payer for something, and so may set a date or a time limit of its own. */
  isRequest: boolean;
  /** If those words give the trial, the stay, the delay or the cover: how they stand against its record. */
  periodOf(value: Span): Traced | undefined;
}

/** These tell the whole story of a stay. */
export const NARRATIVES: DocumentKind[] = ['discharge_summary', 'indoor_case_papers'];
const DOCTORS_NOTES: DocumentKind[] = [
  'doctor_certificate',
  'emergency_certificate',
  'first_consultation',
  'operative_notes',
];
const OTHER_RECORDS: DocumentKind[] = ['prescription', 'physiotherapy_record', 'iv_fluid_chart', 'mlc_fir'];
const IMAGING = kindsOfFamily('radiology');
const CLINICAL: DocumentKind[] = [
  ...NARRATIVES,
  ...DOCTORS_NOTES,
  ...OTHER_RECORDS,
  ...LAB_REPORTS,
  ...IMAGING,
  'vitals_chart',
];

const KEPT_IN: Partial<Record<Sort, DocumentKind[]>> = {
  analyte: LAB_REPORTS,
  vital: ['vitals_chart', 'indoor_case_papers'],
  body: IMAGING,
  test: [...LAB_REPORTS, ...IMAGING],
  procedure: ['operative_notes'],
};
/** Records of one thing, whose rows need not name it. */
const RECORD_OF: Partial<Record<DocumentKind, string>> = {
  iv_fluid_chart: 'iv fluids',
  physiotherapy_record: 'physiotherapy',
  xray_report: 'xray',
  ns1_report: 'ns1',
  mlc_fir: 'accident',
  intimation_proof: 'intimated',
};
const RECORDS = idsOf(DOCUMENT_KINDS).flatMap((kind) => (RECORD_OF[kind] ? { kind, key: keyOf(RECORD_OF[kind]) } : []));

export const recordsOf = ({ key }: Term): DocumentKind[] =>
  RECORDS.filter((record) => record.key === key).map(({ kind }) => kind);

/** The papers that exist to record such things, where a summary gives only a few. */
const keepersOf = (names: Term[]): DocumentKind[] =>
  names.flatMap((name) => [...(KEPT_IN[name.sort] ?? []), ...recordsOf(name)]);

const hasUnread = ({ unread }: Packet, wanted: DocumentKind[]): boolean =>
  unread.some((kinds) => isAnyOf(kinds, wanted));

/**
 * What becomes of a statement that no line bears out or contradicts. A reading needs some paper that could hold it.
 * Anything else is held only against clinical papers that were read.
 */
export function unfound(context: Context, stated: Span, names: Term[], isReading = false): Result {
  const { read, unread, cited, said } = context;
  const tests = said.terms.filter(({ sort }) => sort === 'test');
  const clause = clauseAround(said.plain, stated);
  const own = keepersOf([...names, ...tests.filter(({ start }) => start >= clause.start && start < clause.end)]);
  const hasRead = (wanted: DocumentKind[]) => read.some((kinds) => kinds.length === 0 || isAnyOf(kinds, wanted));
  const others = hasRead(NARRATIVES) ? [] : isReading ? [...DOCTORS_NOTES, ...OTHER_RECORDS] : CLINICAL;
  const holders = [...NARRATIVES, ...cited, ...own, ...keepersOf(tests), ...others];
  if (hasUnread(context, holders) || unread.some(({ length }) => length === 0)) return 'unread';
  return isReading || hasRead([...NARRATIVES, ...DOCTORS_NOTES, ...own]) ? 'not_found' : 'unread';
}

/** Another value is settled by a paper that records such things, or that the sentence cites. An unread one may agree. */
export function weighRivals(rivals: { line: Source }[], names: Term[], context: Context) {
  const keepers = [...keepersOf(names), ...context.cited];
  const isSettled = rivals.some(({ line }) => isAnyOf(line.kinds, keepers));
  return { isSettled, mayBeUnread: !isSettled && hasUnread(context, keepers) };
}

/** To repeat the payer's figure is to state nothing new. */
export const isPayers = (stated: Named, { denial }: Context): boolean =>
  denial.some(({ values }) => values.some((value) => isEqual(stated, value)));
