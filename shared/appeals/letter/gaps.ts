/** Something that the letter needs and the documents do not give. A letter with a gap is not ready. */
export interface Gap {
  start: number;
  end: number;
  need: string;
}

export const gap = (need: string): string => `[[${need}]]`;

export const findGaps = (text: string): Gap[] =>
  [...text.matchAll(/\[\[([^[\]]*)\]\]/g)].map(({ 0: whole, 1: need = '', index }) => ({
    start: index,
    end: index + whole.length,
    need: need.trim(),
  }));
