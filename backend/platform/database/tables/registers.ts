export interface RegisterTables {
  /** What a desk's own words and headers mean. A word is free text that may name a patient, so only its hash is kept. */
  register_words: { desk: string; word_hash: string; meaning: string };
}
