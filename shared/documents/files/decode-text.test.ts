import { expect, it } from 'vitest';
import { decodeText } from './decode-text';

const TEXT = 'Claim “denied” – café\nRs 5,000\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8 with a mark and CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
  ['CR alone', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
])('reads %s', (_name, bytes) => expect(decodeText(bytes)).toBe(TEXT));

it('keeps Hindi that has one stray byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from('दावा अस्वीकृत'), Buffer.from([0xa0])]))).toContain('दावा अस्वीकृत');
});
