import type { Letter } from '@shared/appeals/letter/letter';
import { Document, type IParagraphOptions, type IRunOptions, Packer, Paragraph, TextRun } from 'docx';
import { splitAtGaps } from './split-at-gaps';

/** Word counts spacing in twentieths of a point, and type in half points. */
const SPACING = 180;
const ROOM_TO_SIGN = 680;
const SIZES = { body: 22, hospital: 32, address: 18 };
/** Word takes Indian scripts from the second font, which every Windows has. */
const FONT = { ascii: 'Calibri', hAnsi: 'Calibri', cs: 'Nirmala UI' };
/** Pasted text can hold control characters, and Word refuses a file with one. */
const NOT_IN_XML = /(?![\n\t])\p{Cc}/gu;

const runs = (lines: string[], style: IRunOptions = {}) =>
  lines
    .flatMap((text) => text.replace(NOT_IN_XML, '').split('\n'))
    .flatMap((text, line) =>
      splitAtGaps(text).map(
        (run, index) =>
          new TextRun({
            ...style,
            text: run.text,
            break: line > 0 && index === 0 ? 1 : 0,
            highlight: run.isGap ? 'yellow' : undefined,
          }),
      ),
    );

const block = (lines: string[], layout: IParagraphOptions = {}, style?: IRunOptions) =>
  new Paragraph({ spacing: { after: SPACING }, widowControl: true, ...layout, children: runs(lines, style) });

const title = (text: string) => block([text], { spacing: { after: 0 }, keepNext: true }, { bold: true });

function heading({ letterhead, sender }: Letter): Paragraph[] {
  if (!letterhead) return [block(sender)];
  const rule = { bottom: { style: 'single', size: 4, space: 6 } } as const;
  return [
    block([letterhead.hospital], { alignment: 'center', spacing: { after: 0 } }, { bold: true, size: SIZES.hospital }),
    block([letterhead.address], { alignment: 'center', border: rule }, { size: SIZES.address }),
  ];
}

/** The letter as a Word file that can still be edited. */
export async function letterDocx(letter: Letter): Promise<Uint8Array> {
  const children = [
    ...heading(letter),
    block([letter.date]),
    block(letter.addressee),
    title(`Subject: ${letter.subject}`),
    block(letter.references.map(({ label, value }) => `${label}: ${value}`)),
    block([letter.salutation]),
    // The last paragraph, the signature and the enclosure list stay on one page.
    ...letter.paragraphs.map((paragraph, at, all) => block([paragraph], { keepNext: at === all.length - 1 })),
    block([letter.closing], { spacing: { after: ROOM_TO_SIGN }, keepNext: true }),
    block(letter.signer, { keepLines: true, keepNext: true }),
    ...(letter.enclosures.length > 0 ? [title('Enclosures'), block(letter.enclosures, { keepLines: true })] : []),
  ];
  const styles = { default: { document: { run: { font: FONT, size: SIZES.body } } } };
  return new Uint8Array(
    await Packer.toBuffer(new Document({ title: letter.subject, styles, sections: [{ children }] })),
  );
}
