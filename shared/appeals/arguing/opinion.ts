import { type FactTopic, PASSAGE } from '../../documents/facts/fact';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { type AppealFile, DOCTORS_PAPERS, type Found } from '../letter/appeal-file';
import { enclosed, type Point, quoted, quotedTogether } from '../letter/points';
import { holdsWords } from '../letter/quoting';

const MAX_QUOTES = 2;
const MAX_PASSAGE_SENTENCES = 4;
/** Shorter than this, a line is a heading or a label and says nothing alone. */
const MIN_QUOTE_WORDS = 4;

/** A certificate's closing sentences, which hold its conclusion. One sentence alone often starts with a bare "it". */
export function passageOf(file: AppealFile, kind: DocumentKind, enclosure = file.holding(kind)): Found[] {
  const sentences = file.all(PASSAGE, [kind]).filter((fact) => fact.enclosure === enclosure);
  return sentences.some((fact) => file.helpsPayer(fact)) ? [] : sentences.slice(-MAX_PASSAGE_SENTENCES);
}

/** What the doctor says on these topics: in a certificate if there is one, else in the clinical record. */
export function doctorOn(file: AppealFile, ...topics: FactTopic[]): Point[] {
  for (const kind of DOCTORS_PAPERS) {
    const facts = topics
      .flatMap((topic) => file.all(topic, [kind]))
      .filter((fact) => fact.quote.split(' ').length >= MIN_QUOTE_WORDS && !file.helpsPayer(fact));
    const sentences = [...new Map(facts.map((fact) => [fact.quote, fact])).values()].slice(0, MAX_QUOTES);
    if (sentences.length === 0) continue;
    const passage = kind === 'doctor_certificate' ? passageOf(file, kind, sentences[0]?.enclosure) : [];
    const outside = sentences.filter(({ quote }) => !passage.some((sentence) => holdsWords(sentence.quote, quote)));
    return [...quoted(...outside), ...quotedTogether(passage)];
  }
  return [];
}

/** The certificate's own conclusion, for wording that no topic recognises. */
export function certified(file: AppealFile): Point[] {
  const certificate = file.holding('doctor_certificate');
  if (!certificate) return [];
  return file.first(PASSAGE, ['doctor_certificate'])
    ? quotedTogether(passageOf(file, 'doctor_certificate'))
    : [enclosed("The treating doctor's certificate is enclosed.", certificate)];
}
