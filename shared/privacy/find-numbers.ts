import { digitRuns, type Group } from './digit-runs';
import type { Identifier } from './identifier/identifier';
import { isKept, keepingOf, labelBeside, labelNear, textBefore } from './identifier/labels';
import type { Candidate, NumberFormat } from './identifier/number-format';
import { aadhaar } from './recognisers/aadhaar';
import { abhaNumber } from './recognisers/abha-number';
import { bankAccount } from './recognisers/bank-account';
import { card } from './recognisers/card';
import { isHelpline, phone } from './recognisers/phone';
import { ssn } from './recognisers/ssn';
import { virtualId } from './recognisers/virtual-id';

const MIN_DIGITS = 6;
const MAX_DIGITS = 20;
/** How many digits a number beside its label may have lost or gained. */
const TYPO_DIGITS = 3;

const FORMATS = [virtualId, abhaNumber, aadhaar, card, ssn, phone, bankAccount].map((format) => ({
  ...format,
  beside: labelBeside(format.labels),
  named: labelNear(format.labels),
  near: labelNear(format.hints ? `${format.labels}, ${format.hints}` : format.labels),
}));

type Placed = Candidate & { start: number; end: number };

/** Every identifier that is made of digits, however it is spaced. */
export const findNumbers = (text: string): Identifier[] => digitRuns(text).flatMap((run) => findInRun(text, run));

function findInRun(text: string, run: Group[]): Identifier[] {
  const leading = candidatesFrom(text, run, 0);
  const labelled = findLabelled(text, leading);
  if (labelled && labelled.end === run.at(-1)?.end) return [labelled];

  const found = labelled ? [labelled] : [];
  let keptUntil = 0;
  for (const [first, group] of run.entries()) {
    if (group.start < keptUntil) continue;
    const candidates = first === 0 ? leading : candidatesFrom(text, run, first);
    const helpline = candidates.find((candidate) => isHelpline(candidate, textBefore(text, group.start)));
    if (helpline) keptUntil = helpline.end;
    else found.push(...longestUnlabelled(text, candidates));
  }
  return found;
}

function longestUnlabelled(text: string, candidates: Placed[]): Identifier[] {
  for (const candidate of candidates.toReversed()) {
    const identifier = findUnlabelled(text, candidate);
    if (identifier) return [identifier];
  }
  return [];
}

/** The numbers that could start at one group of a run, shortest first. */
function candidatesFrom(text: string, run: Group[], first: number): Placed[] {
  const start = run[first]?.start ?? 0;
  const international = /\+[ (]?$/.test(text.slice(Math.max(0, start - 2), start));
  const candidates: Placed[] = [];
  let digits = '';
  let grouping = '';
  for (const group of run.slice(first, first + MAX_DIGITS)) {
    if (digits && digits.length + group.digits.length > MAX_DIGITS) break;
    grouping += `${digits ? '-' : ''}${group.digits.length}`;
    digits += group.digits;
    const alone = first === 0 && group === run.at(-1);
    if (digits.length >= MIN_DIGITS) candidates.push({ digits, grouping, alone, international, start, end: group.end });
  }
  return candidates;
}

const lengthGap = ({ lengths }: NumberFormat, { digits }: Candidate) =>
  Math.min(...lengths.map((length) => Math.abs(length - digits.length)));

/** A number after its own label goes whatever its check digit says: a typo leaves most of it true. */
function findLabelled(text: string, candidates: Placed[]): Identifier | undefined {
  const longest = candidates.at(-1);
  if (!longest) return undefined;
  const before = textBefore(text, longest.start);
  const isReference = isKept(keepingOf(text, longest.start, longest.end));
  for (const reach of ['beside', 'near'] as const) {
    for (const format of FORMATS.filter((each) => each[reach].test(before))) {
      if (format.kind === 'phone' && candidates.some((candidate) => isHelpline(candidate, before))) continue;
      // `Helpline phone` and `TPA card` end in an identifier's label without being one.
      if (isReference && (reach === 'near' || format.kind === 'phone' || format.kind === 'card')) continue;
      const slack = reach === 'beside' ? TYPO_DIGITS : 1;
      const fits = (candidate: Candidate) => lengthGap(format, candidate) === 0;
      const number =
        candidates.find((candidate) => fits(candidate) && !candidate.grouping.includes('-')) ??
        candidates.findLast(fits) ??
        candidates.findLast((candidate) => lengthGap(format, candidate) <= slack);
      if (number) return identifierOf(format, number, text);
    }
  }
  return undefined;
}

function findUnlabelled(text: string, candidate: Placed): Identifier | undefined {
  const proven = FORMATS.find((format) => format.proves(candidate));
  const format = proven ?? FORMATS.find((each) => each.resembles?.(candidate));
  if (!format) return undefined;
  const keeping = keepingOf(text, candidate.start, candidate.end);
  if (keeping === 'firm' || (!proven && keeping !== 'none')) return undefined;
  // In `Aadhaar linked to the policy: …` the word `policy` is not the label.
  const clause =
    textBefore(text, candidate.start)
      .split(/[\d█;|]/)
      .at(-1) ?? '';
  const isDressed = candidate.international || /^4-4-4|^5-5$/.test(candidate.grouping);
  if (keeping === 'bare' && !isDressed && !format.named.test(clause)) return undefined;
  return identifierOf(format, candidate, text);
}

/** Takes in the `+` or the opening bracket of `+91` and `(040)`. */
function identifierOf({ kind }: NumberFormat, { start, end }: Placed, text: string): Identifier {
  const opening = text.slice(start, end).includes(')') ? /\(?\+? ?\(?$/ : /(?:\+ ?)?$/;
  const lead = opening.exec(text.slice(Math.max(0, start - 3), start))?.[0].trimStart() ?? '';
  return { kind, start: start - lead.length, end };
}
