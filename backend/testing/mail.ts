import { burn } from '@kenjiuno/msgreader/lib/Burner.js';

/** A MIME message. Each attachment is `{ name, bytes, type?, inline? }`. */
export function eml({ subject = 'Your claim', text = '', html = '', attachments = [] }) {
  const boundary = `part-${text.length}-${attachments.reduce((sum, { bytes }) => sum + bytes.length, 0)}`;
  const base64 = (bytes) => `Content-Transfer-Encoding: base64\r\n\r\n${Buffer.from(bytes).toString('base64')}`;
  const parts = [
    `Content-Type: text/${html ? 'html' : 'plain'}; charset=utf-8\r\n${base64(html || text)}`,
    ...attachments.map(({ name, bytes, type = 'application/octet-stream', inline }) => {
      const headers = `Content-Type: ${type}\r\nContent-Disposition: ${inline ? 'inline' : 'attachment'}; filename="${name}"`;
      return `${headers}\r\n${type === 'message/rfc822' ? `\r\n${bytes}` : base64(bytes)}`;
    }),
  ];
  const head = `From: claims@payer.example\r\nTo: desk@hospital.example\r\nSubject: ${subject}\r\nMIME-Version: 1.0`;
  const body = parts.map((part) => `--${boundary}\r\n${part}\r\n`).join('');
  return Buffer.from(
    `${head}\r\nContent-Type: multipart/mixed; boundary="${boundary}"\r\n\r\n${body}--${boundary}--\r\n`,
  );
}

/** The same message as Outlook saves it: a compound file with a stream for each property (MS-OXMSG). */
export function msg({ subject = 'Your claim', text = '', attachments = [] }) {
  const [FOLDER, STREAM, ROOT] = [1, 2, 5];
  const entries = [{ name: 'Root Entry', type: ROOT, length: 0, children: [] }];
  const add = (parent, entry) => parent.children.push(entries.push(entry) - 1);
  const stream = (parent, tag, bytes) =>
    add(parent, {
      name: `__substg1.0_${tag}`,
      type: STREAM,
      length: bytes.length,
      binaryProvider: () => new Uint8Array(bytes),
    });
  const words = (parent, id, value) => stream(parent, `${id}001F`, Buffer.from(value, 'utf16le'));
  words(entries[0], '001A', 'IPM.Note');
  words(entries[0], '0037', subject);
  words(entries[0], '1000', text);
  for (const [at, { name, bytes }] of attachments.entries()) {
    const folder = {
      name: `__attach_version1.0_#${String(at).padStart(8, '0')}`,
      type: FOLDER,
      length: 0,
      children: [],
    };
    add(entries[0], folder);
    words(folder, '3707', name);
    stream(folder, '37010102', bytes);
  }
  return Buffer.from(burn(entries));
}
