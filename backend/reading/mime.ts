import { decodeText } from '@shared/files/decode-text';

/** Mail programs nest a few levels: mixed, related, alternative. */
const MAX_NESTING = 8;

/** Whether a file is a saved e-mail (.eml) or a page saved as one file (.mhtml). */
export function isMessage(opening: string): boolean {
  const [headers = ''] = opening.trimStart().split('\n\n', 1);
  return /^[\w-]+:/.test(headers) && /^(?:mime-version|content-type):/im.test(headers);
}

function decode(body: string, encoding: string): string {
  if (/^(?:base64|b)$/i.test(encoding)) return decodeText(Buffer.from(body, 'base64'));
  if (!/^(?:quoted-printable|q)$/i.test(encoding)) return body;
  const bytes = Buffer.from(body).toString('latin1').replaceAll('=\n', '');
  return decodeText(
    Buffer.from(
      bytes.replace(/=([\dA-F]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
      'latin1',
    ),
  );
}

function parse(part: string) {
  const end = `${part}\n\n`.indexOf('\n\n');
  const headers = part.slice(0, end).replace(/\n[ \t]+/g, ' ');
  const header = (name: string) =>
    (new RegExp(`^${name}: *(.*)`, 'im').exec(headers)?.[1] ?? '').replace(
      /=\?[\w-]+\?([bq])\?([^?]*)\?= ?/gi,
      (_, encoding, words) => decode(words.replaceAll('_', ' '), encoding),
    );
  return { header, body: part.slice(end + 2) };
}

function bodiesOf(part: string, type: string, nesting = 0): string[] {
  const { header, body } = parse(part);
  const boundary = /boundary="?([^";]+)/i.exec(header('content-type'))?.[1];
  if (boundary && nesting < MAX_NESTING) {
    return body
      .split(`--${boundary}`)
      .slice(1)
      .flatMap((inner) => (inner.startsWith('--') ? [] : bodiesOf(inner.replace(/^ *\n/, ''), type, nesting + 1)));
  }
  const isWanted = (header('content-type') || 'text/plain').toLowerCase().startsWith(type);
  return isWanted ? [decode(body, header('content-transfer-encoding').trim())] : [];
}

/** The sender, date and subject of a message, and its bodies. Attached PDFs and images are left alone. */
export function messageParts(message: string): { heading: string; html: string[]; text: string[] } {
  const whole = message.trimStart();
  const { header } = parse(whole);
  // A saved page's date is the day it was saved, not the day of any decision.
  const names = header('snapshot-content-location') ? [] : ['From', 'Date', 'Subject'];
  return {
    heading: names.flatMap((name) => (header(name) ? `${name}: ${header(name)}` : [])).join('\n'),
    html: bodiesOf(whole, 'text/html'),
    text: bodiesOf(whole, 'text/plain'),
  };
}
