/**
 * How a sort of document is told from its text. Each field lists lower-case phrases with a comma and a space between
 * them. A phrase may use regular expression syntax, and three short forms:
 *
 * - a space is any punctuation, or none, so `x ray` matches `X-ray` and `xray`;
 * - ` .. ` is "later on the same line";
 * - ` ... ` is "later, within a few lines".
 */
export interface Signs {
  /** Its headings. One counts in full only when it has a line, or a part of one, to itself. */
  titles: string;
  /** Wording that other documents seldom use. */
  strong: string;
  /** Wording that it shares with others. */
  weak: string;
  /** It retells or lists other documents, so their headings and wording inside it are its own. */
  retells?: boolean;
  /** It is made of fields and rows, so sentences that use its words only speak of it. */
  tabular?: boolean;
}

const SHORT_FORMS: Record<string, string> = {
  ' ... ': '[^]{0,400}',
  ' .. ': '[^\\n]{0,60}',
  ' ': "[ .:/'’()&_–—-]{0,4}",
};
/** A character class is matched too, so that a space inside one is left alone. */
const SHORT_FORM = /\[[^\]]*\]| \.{2,3} | /g;

export const phrasesOf = (list: string): string[] =>
  list.split(/,\s+/).map((phrase) => phrase.trim().replace(SHORT_FORM, (form) => SHORT_FORMS[form] ?? form));

/** Matches any of the phrases as whole words, with or without a plural. */
export const anyPhrase = (list: string, flags = ''): RegExp =>
  new RegExp(`(?<![a-z])(?:${phrasesOf(list).join('|')})s?(?![a-z])`, flags);
