import { anyOf, phrases } from '../../../../text/phrases';
import { findAll, type Span } from '../../../../text/spans';

const RELATIVE = anyOf('father|mother|brother|sister|uncle|aunt|parents|wife|husband|grand(?:father|mother)');
/** A relative also brings the patient, gives the history and nurses her. */
const LOOKS_AFTER =
  '(?! (?:been )?(?:notic|brought|giv|gave|counsel|inform|told|said|report|call|pres|with|away)[a-z]*)';
const SUBJECT = phrases(
  `(?<relative>family history|${RELATIVE}(?:'s (?!account|words?)\\w+|(?: also)? (?:(?:ha[sd]|have|is|was)${LOOKS_AFTER}|died|suffer*|known|diabetic|hypertensive)| ?[:-] \\w+))`,
  '(?:the )?patient|baby|child|(?<=(?:;|but|while|whereas) )s?he|(?:his|her) own',
);

export const NAMES_A_RELATIVE = phrases(RELATIVE, 'family');

/** Whether the last person that the sentence spoke of before those words is a relative. */
export const isOfRelative = (plain: string, { start }: Span): boolean =>
  NAMES_A_RELATIVE.test(plain) &&
  findAll(SUBJECT, plain).findLast((each) => each.start < start)?.groups.relative !== undefined;
