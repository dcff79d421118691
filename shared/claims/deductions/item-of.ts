const LIST_HEADING =
  /^(?:no[nt][- ]?(?:medical|payable|admissible)|deduct|disallow)[^:]{0,30}: (?!rs\b|inr\b)(?=[a-z])/i;

/** A row's words, without its serial number and its figures. */
export const itemOf = (row: string): string =>
  row
    .replace(/^\W*\d{1,2}[.)]? /, '')
    .replace(LIST_HEADING, '')
    .split(/ ?(?:[:@=₹]|\((?![a-z ]+\)))| (?:rs\.?|inr) ?\d| \d|, /i)[0]
    ?.replace(/^\W+|[^\w)]+$/g, '') || row;
