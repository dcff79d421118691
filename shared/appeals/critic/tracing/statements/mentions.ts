import { type Stance, stanceOn } from '../../../../text/negation';
import { endingIn, phrases, startingWith } from '../../../../text/phrases';
import { after, before, type Span } from '../../../../text/spans';
import type { Source } from '../papers/packet';
import type { Place } from '../papers/paper';
import { clauseAround, type Parsed } from '../words/parse';
import { isOfRelative } from '../words/relatives';
import type { Term } from '../words/terms';

export interface Mention {
  term: Term;
  cell: Parsed;
  line: Source;
  place: Place;
  stance: Stance;
}

const ABSENT =
  /^[:\s-]*(?:absent|nil|none|no|negative|not (?:seen|detected|identified|present|done|given|required|needed))\b/;
const NOT_HAD = startingWith(
  '(?:was|were) (?:avoided|averted)',
  '(?:\\w+ ){1,2}not (?:needed|required|done|given|seen|found|identified|present)(?! (?:at|in|to|for))',
);
export const NEVER_HAD = endingIn('non|excluded|(?:did|does|was|were|has|had) not(?: \\w+){0,2}|never(?: \\w+){0,3}');
/** Said of one moment, so that it denies nothing of the rest of the stay. */
const AT_THE_END = phrases('discharge*|further|more|fresh|now|today|resolved|subsided');
const PLANNED_BEFORE = endingIn(
  '(?:advised?|advis(?:ed|ing) to have|plan(?:ned)? for|consider|offered|declined|refused|posted for)(?: an?)?',
);
const PLANNED_AFTER = startingWith(
  '(?:\\w+ )?(?:(?:was|is|were|are|had been) )?(?:advised|planned|deferred|postponed|cancelled|considered|recommended|declined|refused)(?! and (?:done|given|carried))',
);
/** "Advised surgery" and "bronchoscopy was planned" do not say that it took place. */
export const isOnlyPlanned = ({ plain }: Parsed, term: Term) =>
  PLANNED_BEFORE.test(before(plain, term)) || PLANNED_AFTER.test(after(plain, term));

function stanceIn(line: Source, cell: Parsed, term: Term): Stance {
  const next = line.cells.find((_, at) => line.cells[at - 1] === cell);
  const answer = cell.plain.slice(clauseAround(cell.plain, term).start).split(':')[1];
  const isLabel = !cell.plain.slice(0, term.start).includes(':');
  if (line.isAdvice || isOnlyPlanned(cell, term) || isOfRelative(cell.plain, term)) return 'supposed';
  if (
    (next && ABSENT.test(next.plain)) ||
    (isLabel && answer && ABSENT.test(answer) && answer.trim().split(' ').length < 3)
  )
    return 'denied';
  if (NEVER_HAD.test(before(cell.plain, term)) && !/ (?:to|with|by|for|on|of) $/.test(before(cell.plain, term)))
    return 'denied';
  if (NOT_HAD.test(after(cell.plain, term))) return 'denied';
  const stance = stanceOn(cell.plain, term);
  return stance === 'unsure' && /^(?: \w+)? ?(?:\+|present|noted|seen)/.test(after(cell.plain, term))
    ? 'affirmed'
    : stance;
}

const indexes = new WeakMap<Source[], Map<string, Omit<Mention, 'stance'>[]>>();
/** A paper's terms outlive a keystroke, and so does what it holds of them. */
const stances = new WeakMap<Term, Stance>();

function indexOf(lines: Source[]) {
  const index = new Map<string, Omit<Mention, 'stance'>[]>();
  for (const line of lines.filter(({ sort }) => sort !== 'wording'))
    for (const cell of line.cells)
      for (const term of cell.terms)
        for (const key of term.keys) {
          if (!index.has(key)) index.set(key, []);
          index.get(key)?.push({ term, cell, line, place: line.place });
        }
  indexes.set(lines, index);
  return index;
}

/** Wherever this patient's records name a thing, or a kind of it. */
export const mentionsOf = ({ key }: Term, lines: Source[]): Mention[] =>
  ((indexes.get(lines) ?? indexOf(lines)).get(key) ?? []).map(({ term, cell, line, place }) => {
    const stance = stances.get(term) ?? stanceIn(line, cell, term);
    stances.set(term, stance);
    return { term, cell, line, place, stance };
  });

export const isDenial = ({ stance }: Mention) => stance === 'denied' || stance === 'unsure';
export const isLasting = ({ cell, line }: Mention) =>
  !AT_THE_END.test(`${line.heading.replace('discharge summary', '')} ${cell.plain}`);

export const clauseOf = ({ plain, terms }: Parsed, term: Span) => {
  const { start, end } = clauseAround(plain, term);
  return {
    start,
    end,
    words: plain.slice(start, end),
    terms: terms.filter((each) => each.start >= start && each.end <= end),
  };
};
