import { type IdentifierKind, identifiersMatching, type Recogniser } from './identifier';
import { isKept, keepingOf, labelBeside, labelNear, textBefore } from './labels';

/** An identifier made of letters and digits. */
interface CodeFormat {
  kind: IdentifierKind;
  labels: string;
  /** Its true shape, which goes unless it is labelled as a reference. */
  shape: RegExp;
  /** Its shape with spaces or a typo, which goes when its label is near. */
  roughShape: RegExp;
}

export function codeRecogniser({ kind, labels, shape, roughShape }: CodeFormat): Recogniser {
  const [beside, near] = [labelBeside(labels), labelNear(labels)];
  return (text) =>
    [shape, roughShape].flatMap((pattern) =>
      identifiersMatching(kind, pattern, text).filter(({ start, end }) => {
        const before = textBefore(text, start);
        if (beside.test(before)) return true;
        if (pattern === roughShape && !near.test(before)) return false;
        const isTail = /[A-Z\d]{2}[/-]$/.test(before) && !near.test(before) && /\d/.test(before.slice(-6));
        return !isKept(keepingOf(text, start, end)) && !isTail;
      }),
    );
}
