/** Something that the letter needs and the documents do not give. A letter with a gap is not ready. */
export interface Gap {
  start: number;
  end: number;
  need: string;
}

export const gap = (need: string): string => `[[${need}]]`;

/** A gap that has lost some of its brackets to a slip of the keyboard must not print either. */
export const findGaps = (text: string): Gap[] =>
  [...text.matchAll(/\[\[[^[\]]*\]\]|\[\[[^[\]\n]*\]?|(?:\[[^[\]]*)?\]\]/g)].map(({ 0: whole, index }) => ({
    start: index,
    end: index + whole.length,
    need: whole.replaceAll('[', '').replaceAll(']', '').trim(),
  }));
