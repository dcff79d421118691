import { type AnyTopic, type CaseFile, DOCTORS_PAPERS, type Found } from '../case-file';
import { enclosed, type Point, quoted } from '../points';

const MAX_QUOTES = 2;
/** Shorter than this, a line is a heading or a label and says nothing alone. */
const MIN_QUOTE_WORDS = 4;

/** Statements whose opposite helps the payer. A sentence that makes one is never quoted as support. */
const HARMFUL_WHEN_DENIED: AnyTopic[] = [
  'admission_needed',
  'unrelated',
  'sober',
  'reconstructive',
  'conservative_failed',
];

const isHarmful = (file: CaseFile, { quote }: Found) =>
  HARMFUL_WHEN_DENIED.some((topic) => file.stated(topic).some((fact) => fact.value === false && fact.quote === quote));

/** What the doctor says on these topics: in a certificate if there is one, else in the clinical record. */
export function doctorOn(file: CaseFile, ...topics: AnyTopic[]): Point[] {
  for (const kind of DOCTORS_PAPERS) {
    const facts = topics
      .flatMap((topic) => file.all(topic, [kind]))
      .filter((fact) => fact.quote.split(' ').length >= MIN_QUOTE_WORDS && !isHarmful(file, fact));
    const sentences = [...new Map(facts.map((fact) => [fact.quote, fact])).values()];
    if (sentences.length > 0) return quoted(...sentences.slice(0, MAX_QUOTES));
  }
  return [];
}

/** The certificate's own conclusion, for wording that no topic recognises. */
export function certified(file: CaseFile): Point[] {
  const certificate = file.holding('doctor_certificate');
  if (!certificate) return [];
  const statements = file.all('attested', ['doctor_certificate']);
  if (statements.length === 0) return [enclosed("The treating doctor's certificate is enclosed.", certificate)];
  return quoted(...statements.filter((fact) => !isHarmful(file, fact)).slice(-MAX_QUOTES));
}
