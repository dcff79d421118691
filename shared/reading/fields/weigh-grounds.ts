import { findRupees } from '../../text/parse-rupees';
import { sentencesOf } from '../../text/sentences';
import { findReasons, restsOnWeakWord } from '../../vocabulary/find-reasons';
import type { Reason } from '../../vocabulary/reasons';
import type { Entry } from '../entries/entry';
import { isFootnote } from '../entries/entry';
import { isNumbered, MARKER } from '../entries/values';
import { cutsIn } from './cuts';
import { factsIn } from './finding';
import { factIn } from './mood';

/** Words of the decision that name grounds, and how plainly they give them as its grounds. */
export interface Grounding {
  entry: Entry;
  reasons: Reason[];
  weight: number;
}

/**
 * `given` stands under a label such as "Reason", `argued` is joined to the decision by its sentence, `mentioned` is
 * only part of the story, and `quoted` is the policy's wording.
 */
export const WEIGHTS = { given: 3, argued: 2, mentioned: 1, quoted: 0.5 };

const WEAK_SHARE = 0.4;

const ARGUES = [
  /\b(?:hence|therefore|because|accordingly|on account of|in view of|on the grounds?|due to|for want of|reasons?)\b/i,
  /\b(?:reject|den[iy]|declin|repudiat|deduct|disallow|withdraw|restrict|capped|exclu|regret|unable|cannot)/i,
  /\bnot (?:payable|admissible|covered|allowed|justified|warranted)|\b(?:clause|excl\W{0,2})\W?\d/i,
];
/** Once a label has given a reason, loose words add one only if they say that they do. */
const FURTHER_GROUND =
  /^(?:also|further|in addition|additionally|moreover|besides|first|second|third|lastly|finally)|deducted|disallowed/i;
/** A sentence that opens so makes the one before it a ground. */
const BUILDS_ON = /^(?:also|further|in addition|additionally|moreover|besides|hence|therefore|accordingly)\b/i;
const CITES_POLICY = /\b(?:clause|section|condition|exclusion|excl|code)\W{0,3}\d|\bexcl\W{0,2}\d/i;

export const argues = (text: string): boolean => ARGUES.some((words) => words.test(text));

const stating = (entry: Entry, weight: number): Grounding[] => {
  const reasons = [...findReasons(entry.text), ...(entry.deduction?.reason ? [entry.deduction.reason] : [])];
  if (reasons.length === 0) return [];
  // A word such as "excluded" gives a ground only as an item of its own, or where nothing else does.
  const isWeak = !entry.deduction && !MARKER.test(entry.text) && restsOnWeakWord(entry.text);
  return [{ entry, reasons, weight: isWeak ? weight * WEAK_SHARE : weight }];
};

/** What stands first under "Reason for denial" is the reason, even when it is worded as a general rule. */
function givenIn(remark: Entry): Grounding[] {
  const facts = factsIn([remark]);
  const opening = remark.rank <= 0 ? sentencesOf(remark.text)[0] : undefined;
  const said = opening && opening !== facts[0]?.text ? [{ ...remark, text: opening }, ...facts] : facts;
  return said.flatMap((entry) => stating(entry, isFootnote(remark) ? WEIGHTS.mentioned : WEIGHTS.given));
}

/** The wording of a clause that the decision cites. */
const quotedIn = (paragraph: Entry): Grounding[] =>
  CITES_POLICY.test(paragraph.text)
    ? sentencesOf(paragraph.text).flatMap((text) =>
        factIn(text) ? [] : stating({ ...paragraph, text }, WEIGHTS.quoted),
      )
    : [];

/**
 * The statements that give the decision's grounds. Each ground counts for its plainest statement, and a little more
 * when the clause that is quoted bears it out. A ground that is only mentioned gives way to one that is argued.
 */
export function weighGrounds(remarks: Entry[], labelled: Entry[], paragraphs: Entry[]): Grounding[] {
  const given = [...remarks.flatMap(givenIn), ...labelled.flatMap((entry) => stating(entry, WEIGHTS.given))];
  const isGiven = given.some(({ weight }) => weight === WEIGHTS.given);
  // Where each cut has its own remark, the story around the table gives no further ground.
  const isItemised = labelled.some(({ deduction }) => deduction?.wording);
  const listed = new Set(factsIn(paragraphs.filter(({ text }) => isNumbered(text))));
  const told = factsIn(paragraphs).flatMap((entry, at, all) => {
    const leadsOn = BUILDS_ON.test(all[at + 1]?.text ?? '') || findRupees(entry.text).length > 0;
    const isItem = listed.has(entry) || FURTHER_GROUND.test(entry.text) || cutsIn(entry.text).length > 0;
    const isArgued = isItem || (!isGiven && !isItemised && (leadsOn || argues(entry.text)));
    if (isItemised && !isArgued) return [];
    return stating(entry, isArgued ? WEIGHTS.argued : WEIGHTS.mentioned);
  });
  const quoted = isGiven ? [] : paragraphs.flatMap(quotedIn);
  const statements = [...given, ...told, ...quoted];
  const scores = new Map<Reason, number>();
  for (const { reasons, weight } of statements)
    for (const reason of reasons) scores.set(reason, Math.max(weight, scores.get(reason) ?? 0));
  for (const reason of new Set(quoted.flatMap(({ reasons }) => reasons)))
    if (scores.get(reason) === WEIGHTS.mentioned) scores.set(reason, WEIGHTS.argued);
  if (scores.size > 1) scores.delete('other');
  const least = Math.min(WEIGHTS.argued, Math.max(...scores.values()));
  return statements
    .map((statement) => ({ ...statement, reasons: statement.reasons.filter((id) => (scores.get(id) ?? 0) >= least) }))
    .filter(({ reasons, weight }) => reasons.length > 0 && (!isGiven || weight >= WEIGHTS.argued));
}
