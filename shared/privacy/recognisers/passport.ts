import { codeRecogniser } from '../identifier/find-code';

/** An Indian passport is a letter and seven digits. Other countries' are told only by their label. */
export const findPassports = codeRecogniser({
  kind: 'passport',
  labels: 'pass port, ppt, pp, पासपोर्ट',
  shape: /(?<![A-Za-z\d])[A-Z][1-9]\d{6}(?![A-Za-z\d])/g,
  roughShape:
    /(?<![a-z\d])(?:(?!no|is|on|in|of|rs|to|at|as|id)[a-z]{1,2}[ -]?\d(?: ?\d){5,7}|\d{8,9}|[a-z]\d[a-z\d]{7})(?![a-z\d])|(?<=passport)[a-z]\d{7}/gi,
});
