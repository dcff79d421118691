import type { Enclosure } from '../../documents/enclosure';
import { PASSAGE } from '../../documents/facts/fact';
import { CELL_BREAK } from '../../documents/facts/passages';
import { sharedCount } from '../../text/likeness';
import { sumsIn } from '../../text/parse-rupees';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import type { Reason } from '../../vocabulary/reasons';
import { tellingWordsIn } from '../arguing/telling-words';
import { groundOf } from '../grounds/grounds';
import type { AppealFile, Found } from '../letter/appeal-file';
import { isAboutThisTreatment } from '../letter/caps-of';
import { BILLS } from '../letter/settlement-lines';

/** What a reader will take in from one paper. */
const MAX_CHARACTERS = 450;
const MAX_CHARACTERS_IN_PASSING = 200;
/** A claim or clause number in common says more than any word. */
const REFERENCE = /\d{5,}|\b\d+\.\d\b/g;
const REFERENCE_WEIGHT = 3;
const SUBJECT_WEIGHT = 2;

/** A sentence of these that speaks of the denial is quoted even when the paper was not enclosed for it. */
const QUOTED_IN_PASSING: DocumentKind[] = ['discharge_summary', 'operative_notes', 'policy_copy', 'doctor_certificate'];
const RATE_LISTS: DocumentKind[] = ['tariff_card', 'implant_invoice'];
const TABULAR = /_(?:report|chart)$/;
/** Getting better, or not needing something, is no part of why a claim is payable. */
const BESIDE_THE_POINT =
  /^(?:\w+ ){0,2}(?:recover|improved|afebrile|stable|uneventful|discharged)|\b(?:at|on) discharge|not (?:required|needed)\W*$|\b(?:awaited|pending)\b|^provisional/i;
const ONLY_NAMES_THE_PATIENT = /^[^.]{0,25}\[(?:PATIENT|POLICY|NAME)\](?:[^.\d]{0,25}|.{0,12})$/;
/** A sign that the patient did not have argues against admission, unlike a treatment that did not work. */
const SIGN_ABSENT = /^no (?!.*(?:respon|relie|improv|oral|benefit|gain|urine|effective))/i;

const isOneOf = ({ kinds }: Enclosure, wanted: DocumentKind[]) => kinds.some((kind) => wanted.includes(kind));
const isRow = ({ quote }: Found) => quote.includes(CELL_BREAK) || /\d \/ \d|^[^.]*\d,\d{3}(?:\.00)?$/.test(quote);

/** How much a sentence has to do with this denial; 0 for nothing. */
function scorer(file: AppealFile, reasons: Reason[]): (passage: Found) => number {
  const billed = reasons.includes('tariff') ? file.all('charge', BILLS).map(({ quote }) => quote) : [];
  const words = tellingWordsIn([file.denial, ...billed].join(' '));
  const references = new Set(file.denial.match(REFERENCE));
  return (passage) =>
    sharedCount(tellingWordsIn(passage.quote), words) +
    sharedCount(new Set(passage.quote.match(REFERENCE)), references) * REFERENCE_WEIGHT +
    (reasons.some((reason) => groundOf(reason).telling.test(passage.quote)) ? SUBJECT_WEIGHT : 0) +
    (isAboutThisTreatment(file, passage) ? SUBJECT_WEIGHT : 0);
}

/** The best that fit, in the paper's own order. */
function bestWithin(characters: number, passages: Found[], score: (passage: Found) => number): Found[] {
  let room = characters;
  const best = passages
    .map((passage) => ({ passage, points: score(passage) }))
    .sort((a, b) => b.points - a.points)
    .flatMap(({ passage }) => {
      if (passage.quote.length > room) return [];
      room -= passage.quote.length;
      return passage;
    });
  return passages.filter((passage) => best.includes(passage));
}

/** Of a rate list, the rows for this treatment under their headings. A chart's rows are read as values instead. */
function withRowsThatMatter({ claim }: AppealFile, passages: Found[], score: (passage: Found) => number): Found[] {
  const best = Math.max(1, ...passages.filter(isRow).map(score));
  const isInDispute = ({ quote }: Found) =>
    sumsIn(quote).some((sum) => sum === claim.approvedPaise || sum === claim.claimedPaise);
  const matters = (row: Found) =>
    isOneOf(row.enclosure, ['tariff_card'])
      ? score(row) >= best || isInDispute(row)
      : isOneOf(row.enclosure, RATE_LISTS) && score(row) > 0;
  const hasRows = passages.some((passage) => passage.quote.includes(CELL_BREAK) && matters(passage));
  return passages.filter(
    (passage) =>
      !isRow(passage) ||
      matters(passage) ||
      (hasRows && sumsIn(passage.quote).length === 0) ||
      !(isOneOf(passage.enclosure, RATE_LISTS) || passage.enclosure.kinds.some((kind) => TABULAR.test(kind))),
  );
}

/** For each enclosure, its own sentences that answer this denial. One that helps the payer is left out. */
export function choosePassages(file: AppealFile, reasons: Reason[]): Found[][] {
  if (reasons.length === 0) return [];
  const score = scorer(file, reasons);
  const bearing = reasons.map(groundOf).flatMap(({ provenBy, supportedBy }) => [...provenBy, ...supportedBy]);
  const weakens = ({ quote, enclosure }: Found) =>
    BESIDE_THE_POINT.test(quote) ||
    ONLY_NAMES_THE_PATIENT.test(quote) ||
    (reasons.includes('hospitalization_not_justified') &&
      isOneOf(enclosure, ['discharge_summary']) &&
      SIGN_ABSENT.test(quote));
  const usable = file.all(PASSAGE).filter((passage) => !file.helpsPayer(passage) && !weakens(passage));
  return file.enclosures
    .map((enclosure) => {
      const passages = withRowsThatMatter(
        file,
        usable.filter((passage) => passage.enclosure === enclosure),
        score,
      );
      const length = passages.reduce((total, { quote }) => total + quote.length, 0);
      const telling = passages.filter((passage) => score(passage) >= SUBJECT_WEIGHT);
      if (isOneOf(enclosure, bearing))
        return length <= MAX_CHARACTERS ? passages : bestWithin(MAX_CHARACTERS, telling, score);
      // An unclassified paper, such as the patient's own letter, was enclosed for some purpose too.
      return isOneOf(enclosure, QUOTED_IN_PASSING) || enclosure.kinds.length === 0
        ? bestWithin(MAX_CHARACTERS_IN_PASSING, telling, score)
        : [];
    })
    .filter((passages) => passages.length > 0);
}

/** Whether a paper that can answer this reason by itself is quoted. Every packet may hold a policy, so that must be to the point. */
export function canProve(file: AppealFile, passages: Found[][], reason: Reason): boolean {
  const score = scorer(file, [reason]);
  return passages
    .flat()
    .filter(({ enclosure }) => isOneOf(enclosure, groundOf(reason).provenBy))
    .some((passage) => !isOneOf(passage.enclosure, ['policy_copy']) || score(passage) >= SUBJECT_WEIGHT);
}
