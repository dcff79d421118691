import { type Sentence, spanOf } from '../../../documents/facts/plain-sentences';
import { isDenied, isSupposed } from '../../../text/negation';
import { before, findAll, type Span } from '../../../text/spans';
import type { Reason } from '../../../vocabulary/reasons';
import type { Argument } from '../../arguing/ground';
import { groundOf } from '../../grounds/grounds';
import { isPlea } from './pleas';

/** An argument as a text makes it, or names it only to say that its evidence is absent. */
export interface MadePoint {
  argument: Argument;
  span: Span;
  isAbsent: boolean;
}

/** Words inside a match that undo it: "platelets were never low", "the certificate is not enclosed". */
const UNDONE = /\b(?:not|never|normal)\b/;
const UNPROVED = /\bwe (?:have no|do not have any|can not show any) (?:proof|evidence|records?) (?:that|to show|of)\b/;

function statedPoints(sentences: Sentence[], reason: Reason): MadePoint[] {
  return groundOf(reason).arguments.flatMap((argument) => {
    const { says, given, isEvidence } = argument;
    if (given && !sentences.some(({ text }) => given.test(text))) return [];
    const points = sentences.flatMap(({ text, locate }) =>
      findAll(says, text)
        .filter((match) => !(isEvidence && isSupposed(text, match)))
        .map((match) => ({
          argument,
          span: locate(match),
          isAbsent:
            isEvidence === true &&
            (isDenied(text, match) || UNDONE.test(match.text) || UNPROVED.test(before(text, match))),
        })),
    );
    return points.find(({ isAbsent }) => !isAbsent) ?? points.slice(0, 1);
  });
}

const MIN_HINTS = 4;

/** The one argument that the words of a text lean towards, if they lean far enough. */
function hintedPoints(sentences: Sentence[], reason: Reason): MadePoint[] {
  const reasoning = sentences.filter(({ text }) => !isPlea(text));
  const text = reasoning.map((sentence) => sentence.text).join(' ');
  const [best] = groundOf(reason)
    .arguments.map((argument) => ({
      argument,
      count: argument.hints ? new Set(findAll(argument.hints, text).map((hint) => hint.text)).size : 0,
    }))
    .sort((a, b) => b.count - a.count);
  const span = spanOf(reasoning);
  return best && span && best.count >= MIN_HINTS ? [{ argument: best.argument, span, isAbsent: false }] : [];
}

/** The answers to this denial reason that the sentences give. */
export function findPoints(sentences: Sentence[], reason: Reason): MadePoint[] {
  const stated = statedPoints(sentences, reason);
  return stated.some(({ argument }) => !argument.isSupporting)
    ? stated
    : [...stated, ...hintedPoints(sentences, reason)];
}

/** The names of the arguments that an appeal stands on. */
export const mainArguments = (points: MadePoint[]): Set<string> =>
  new Set(
    points.filter(({ isAbsent, argument }) => !isAbsent && !argument.isSupporting).map(({ argument }) => argument.name),
  );
