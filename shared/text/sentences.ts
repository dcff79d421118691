const ABBREVIATION = /\b(?:rs|no|nos|mr|mrs|ms|dr|smt|co|pvt|excl|cl|ref|dt|amt|vs|viz|approx|pt|m\/s|[a-z])|रु|रू|सं|क्र/
  .source;
const SENTENCE_END = new RegExp(`(?<=[!?।]|(?<!(?:${ABBREVIATION}))\\.) `, 'i');

export const sentencesOf = (text: string): string[] =>
  text.replace(/\s+/g, ' ').trim().split(SENTENCE_END).filter(Boolean);
