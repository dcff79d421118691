import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Letter, letterText } from '@shared/appeals/letter/letter';
import { InputError } from '@shared/input-error';
import pdfmake from 'pdfmake';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { splitAtGaps } from './split-at-gaps';

const FONT_FOLDER = join(dirname(createRequire(import.meta.url).resolve('pdfmake/package.json')), 'fonts', 'Roboto');
const ROBOTO = { normal: join(FONT_FOLDER, 'Roboto-Regular.ttf'), bold: join(FONT_FOLDER, 'Roboto-Medium.ttf') };
/** Roboto has ₹ but no Indian script, and would print a name in one as empty boxes. */
const UNPRINTABLE = /(?:(?![\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}µ])\p{L}\p{M}*)+/u;

/** In points. */
const MARGIN = 64;
const TEXT_WIDTH = 595 - 2 * MARGIN;
const SPACING = 9;
const ROOM_TO_SIGN = 34;

const line = (text: string): Content => ({
  text: splitAtGaps(text).map((run) => ({ text: run.text, ...(run.isGap && { background: 'yellow' }) })),
});

const block = (...stack: Content[]): Content => ({ stack, marginBottom: SPACING });

function heading({ letterhead, sender }: Letter): Content {
  if (!letterhead) return block(...sender.map(line));
  return block(
    { text: letterhead.hospital, bold: true, fontSize: 16, alignment: 'center' },
    { text: letterhead.address, fontSize: 9, alignment: 'center' },
    { canvas: [{ type: 'line', x1: 0, y1: 6, x2: TEXT_WIDTH, y2: 6, lineWidth: 0.5 }], marginBottom: SPACING },
  );
}

function layOut(letter: Letter): TDocumentDefinitions {
  const paragraphs = letter.paragraphs.map((paragraph) => block(line(paragraph)));
  const signature = block({ text: letter.closing, marginBottom: ROOM_TO_SIGN }, ...letter.signer.map(line));
  return {
    info: { title: letter.subject },
    pageSize: 'A4',
    pageMargins: MARGIN,
    defaultStyle: { fontSize: 10.5, lineHeight: 1.15 },
    footer: (page, pages) => ({ text: `Page ${page} of ${pages}`, alignment: 'center', fontSize: 8 }),
    content: [
      heading(letter),
      block(letter.date),
      block(...letter.addressee.map(line)),
      block(
        { text: `Subject: ${letter.subject}`, bold: true },
        ...letter.references.map(({ label, value }) => line(`${label}: ${value}`)),
      ),
      block(letter.salutation),
      ...paragraphs,
      { stack: [signature], unbreakable: true },
      letter.enclosures.length > 0 ? block({ text: 'Enclosures', bold: true }, ...letter.enclosures) : '',
    ],
  };
}

/** The letter as an A4 PDF. One with words in an Indian script is refused, since only the DOCX can show them. */
export async function letterPdf(letter: Letter): Promise<Uint8Array> {
  const script = UNPRINTABLE.exec(letterText(letter))?.[0];
  if (script) {
    throw new InputError(
      `The PDF cannot print “${script}”. Save the letter as DOCX, or write that in English letters.`,
    );
  }
  // pdfmake keeps these for the whole process, where other code may have changed them.
  pdfmake.setFonts({ Roboto: ROBOTO });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => Object.values(ROBOTO).includes(path));
  return new Uint8Array(await pdfmake.createPdf(layOut(letter)).getBuffer());
}
