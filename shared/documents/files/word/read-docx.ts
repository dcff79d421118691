import { DOMParser, XMLSerializer } from '@xmldom/xmldom';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { htmlText } from '../html-text';
import { MAX_FILE_BYTES, MAX_WORD_XML_BYTES } from '../limits';
import type { Attached } from '../mail/mail';
import { tooLong } from '../unreadable-file';
import { printListNumbers } from './list-numbers';
import { allOf, runOf } from './word-xml';

type Entries = Record<string, Uint8Array>;

const XML = /\.(?:xml|rels)$/;
const PICTURE = /^word\/media\/.*\.(?:png|jpe?g|tiff?)$/i;

/** A Word file's text, and its pictures, since a scan is often pasted into one. */
export async function readDocx(bytes: Uint8Array): Promise<{ text: string; pictures: Attached[] }> {
  const entries = unpack(bytes, XML, MAX_WORD_XML_BYTES);
  const { buffer } = zipSync(asPrinted(entries), { level: 0 }) as Uint8Array<ArrayBuffer>;
  // mammoth looks for the file under one name in Node and under another in a browser.
  const { value } = await mammoth.convertToHtml(
    { arrayBuffer: buffer, buffer: buffer as unknown as Buffer },
    {
      includeDefaultStyleMap: false,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    },
  );
  const pictures = Object.entries(unpack(bytes, PICTURE, MAX_FILE_BYTES));
  return { text: htmlText(value), pictures: pictures.map(([name, bytes]) => ({ name, bytes, isInline: true })) };
}

/** fflate keeps no more of an entry than the size that it declares. */
function unpack(bytes: Uint8Array, wanted: RegExp, maxBytes: number): Entries {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize, size }) {
      total += wanted.test(name) ? Math.max(originalSize, size) : 0;
      if (total > maxBytes) throw tooLong(`${maxBytes / 2 ** 20} MB packed in it`);
      return wanted.test(name);
    },
  });
}

function parseXml(bytes: Uint8Array | undefined): Document {
  const errorHandler = (level: string, message: string) => {
    if (level !== 'warning') throw new Error(message);
  };
  return new DOMParser({ errorHandler }).parseFromString(bytes ? strFromU8(bytes) : '<none/>', 'text/xml');
}

/** mammoth leaves out what Word adds as it prints: the numbers of lists, the letterhead and the footer. */
function asPrinted(entries: Entries): Entries {
  const named = (pattern: RegExp) => Object.keys(entries).filter((name) => pattern.test(name));
  const [main = ''] = named(/^word\/document\d*\.xml$/);
  const document = parseXml(entries[main]);
  const [body] = allOf(document, 'w:body');
  if (!body) throw new Error('The Word file has no body.');
  printListNumbers(document, parseXml(entries['word/numbering.xml']), parseXml(entries['word/styles.xml']));

  const paragraphsOf = (names: string[]) => {
    const lines = names.flatMap((name) => allOf(parseXml(entries[name]), 'w:p'));
    const texts = lines.map((line) =>
      allOf(line, 'w:t')
        .map(({ textContent }) => textContent)
        .join(''),
    );
    return [...new Set(texts)].map((text) => {
      const paragraph = document.createElementNS(body.namespaceURI, 'w:p');
      paragraph.appendChild(runOf(text, paragraph));
      return paragraph;
    });
  };
  const { firstChild } = body;
  for (const paragraph of paragraphsOf(named(/^word\/header\d*\.xml$/))) body.insertBefore(paragraph, firstChild);
  for (const paragraph of paragraphsOf(named(/^word\/footer\d*\.xml$/))) body.appendChild(paragraph);
  return { ...entries, [main]: strToU8(new XMLSerializer().serializeToString(document)) };
}
