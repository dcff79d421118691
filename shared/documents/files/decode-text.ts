import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import declaredEncoding from 'html-encoding-sniffer';

const SAMPLE_BYTES = 1024;
/** Text has hardly any control characters; one byte in ten of compressed or random data is one. */
const MAX_CONTROL_SHARE = 0.02;

/** UTF-8, or UTF-16 where a byte-order mark says so, with `\n` line ends. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes).replace(/\r\n?/g, '\n');

/** In the charset that the page declares. */
export const decodeHtml = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, declaredEncoding(bytes, { defaultEncoding: 'UTF-8' }));

export function isText(bytes: Uint8Array): boolean {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const text = decodeText(sample);
  const undecoded = text.split('\uFFFD').length - 1;
  const controls = text.match(/(?![\t\n\f\v])\p{Cc}/gu)?.length ?? 0;
  return undecoded * 2 <= text.length && controls <= Math.max(1, sample.length * MAX_CONTROL_SHARE);
}
