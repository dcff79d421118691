/** Longer than any real sentence; the rest of such a run is not read. */
const MAX_SENTENCE_LENGTH = 600;
/** A line this long that does not end its sentence was probably wrapped. */
const WRAPPED_LENGTH = 55;

const COLUMN_GAP = / {2,}/;
const LABELLED = /^(?:[-•*]|\d{1,2}[.)] |[\w /&().'-]{2,32}:(?!\d))/;
const ENDS_MID_PHRASE =
  /(?:,|\b(?:a|an|the|of|and|or|to|in|on|at|for|with|by|from|is|was|were|that|not|no|as|his|her|Mrs?\.?|Dr\.|Rs\.?))$/;
const HEADING =
  /^(?:(?:final|provisional) )?(?:diagnosis|impression|conclusion|opinion|procedure(?: done| performed)?):?$|^[^:]{2,40}:$/i;
const ABBREVIATION =
  /\b(?:Mrs?|Ms|Smt|Shri|Sri|Dr|Rs|No|Inj|Tab|Cap|Syp|Reg|Pt|Gr|Excl|approx|viz|vs|incl|[A-Z]|[a-z]\.[a-z])\.$/;
/** A term that means nothing when quoted without the sentence before it. */
const LEANS_BACK = /^(?:It|This(?: exclusion)?|These) (?:shall|does|do|will) not (?:apply|include|be applicable)/;
const SENTENCE_END = /(?<=[.!?]) +(?=[A-Z“"(])/;

function continues(previous: string, line: string): boolean {
  if (previous === '' || line === '') return false;
  if (ENDS_MID_PHRASE.test(previous)) return true;
  if (LABELLED.test(line)) return false;
  if (HEADING.test(previous)) return true;
  if (/[.!?]$/.test(previous) || previous.length < WRAPPED_LENGTH || COLUMN_GAP.test(line)) return false;
  if (/^[a-z(]/.test(line)) return true;
  // A capital or a figure may start the next line of a paragraph, but after "Label: value" it starts something new.
  const isProse = !COLUMN_GAP.test(previous) && !LABELLED.test(previous) && /[a-z]{2} [a-z]+ \S+$/.test(previous);
  return isProse && /\.(?: |$)/.test(line);
}

/** Joins each piece to the one before it where `joins` says so. */
function rejoin(pieces: string[], joins: (previous: string, piece: string) => boolean): string[] {
  const joined: string[] = [];
  for (const piece of pieces) {
    const previous = joined.at(-1);
    if (previous !== undefined && previous.length < 4 * MAX_SENTENCE_LENGTH && joins(previous, piece)) {
      joined[joined.length - 1] = `${previous} ${piece}`;
    } else joined.push(piece);
  }
  return joined;
}

/** A page's sentences and table rows, with wrapped lines mended. Two spaces part the cells of a row. */
export function sentencesOf(page: string): string[] {
  const lines = page
    .replace(/[‘’]/g, "'")
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .replace(/[\t|]/g, '  ')
        .replace(/\s{2,}/g, '  ')
        .replace(/([.:]) {2}(?=\S)/g, '$1 ')
        .trim(),
    );
  return rejoin(lines, continues)
    .flatMap((line) =>
      rejoin(line.split(SENTENCE_END), (previous, next) => ABBREVIATION.test(previous) || LEANS_BACK.test(next)),
    )
    .flatMap((sentence) => sentence.slice(0, MAX_SENTENCE_LENGTH) || []);
}
