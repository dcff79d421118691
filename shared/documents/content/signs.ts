/**
 * How a sort of document is told from its text. Each field lists lower-case phrases with a comma and a space between
 * them. A phrase may use regular expression syntax, and a space in it stands for any punctuation, or none.
 */
export interface Signs {
  /** Its headings. One counts only when it has a line, or a part of one, to itself. */
  titles: string;
  /** Wording that other documents seldom use. */
  strong: string;
  /** Wording that it shares with others. */
  weak: string;
  /** It retells or lists other documents, so their headings and wording inside it are its own. */
  retells?: boolean;
}

export const phrasesOf = (list: string): string[] =>
  list.split(/,\s+/).map((phrase) => phrase.trim().replaceAll(' ', "[ .:/'’()&_–—-]{0,4}"));

/** Matches any of the phrases as whole words, with or without a plural. */
export const anyPhrase = (list: string, flags = ''): RegExp =>
  new RegExp(`(?<![a-z])(?:${phrasesOf(list).join('|')})s?(?![a-z])`, flags);
