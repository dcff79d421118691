import type { Piece } from '../lay-out';

/** What pdf.js tells of a form field, or of a box of text that was typed on to the page. */
interface Annotation {
  subtype: string;
  rect: [left: number, bottom: number, right: number, top: number];
  hidden?: boolean;
  password?: boolean;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  exportValue?: string;
  buttonValue?: string;
  contentsObj?: { str: string };
  defaultAppearanceData?: { fontSize?: number };
}

const USUAL_FONT_SIZE = 10;
/** In font sizes. */
const LETTER_WIDTH = 0.5;
const LINE_PITCH = 1.2;

function valueIn(field: Annotation): string {
  if (field.hidden || field.password) return '';
  if (field.subtype === 'FreeText') return field.contentsObj?.str ?? '';
  const values = [field.fieldValue ?? []].flat();
  if (field.fieldType === 'Btn') return values.includes(field.exportValue ?? field.buttonValue ?? '') ? '[x]' : '';
  const shown = (value: string) => field.options?.find(({ exportValue }) => exportValue === value)?.displayValue;
  return values.map((value) => shown(value) ?? value).join(', ');
}

/** The values in a page's fields, which are no part of its text. Each starts on the line of its printed label. */
export function fieldRuns(annotations: Annotation[], printed: Piece[]): (Piece & { angle: number })[] {
  return annotations.flatMap((field) => {
    const value = valueIn(field).trim();
    if (!value) return [];
    const [x, bottom, right, top] = field.rect;
    const height = field.defaultAppearanceData?.fontSize || USUAL_FONT_SIZE;
    const lowest = Math.max(bottom, top - 2 * height * LINE_PITCH) - height / 3;
    const [label] = printed
      .filter((piece) => piece.x < x && piece.y >= lowest && piece.y < top)
      .sort((one, other) => other.x - one.x);
    const first = label?.y ?? top - height;
    return value.split(/\r\n?|\n/).map((text, line) => ({
      text,
      x,
      y: first - line * height * LINE_PITCH,
      width: Math.min(text.length * height * LETTER_WIDTH, right - x),
      height,
      angle: 0,
    }));
  });
}
