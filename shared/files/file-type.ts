import { decodeText } from './decode-text';

export type FileType = 'pdf' | 'image' | 'text' | 'unsupported' | 'binary';

const HEAD_BYTES = 1024;
/** Text has hardly any control characters; one byte in ten of compressed or random data is one. */
const MAX_CONTROL_SHARE = 0.02;

const IMAGE_HEADS = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4})/s;
/** Zip (Word, Excel), older Office files, TIFF, HEIC and RAR. */
const UNSUPPORTED_HEADS = /^(?:PK\p{Cc}{2}|\xd0\xcf.\xe0|II\*\0|MM\0\*|.{4}ftyp|Rar!)/su;

/** What a file is, by its first bytes: clerks rename photos to `.pdf` to get them past a portal. */
export function fileTypeOf(bytes: Uint8Array): FileType {
  const head = bytes.subarray(0, HEAD_BYTES);
  const signature = String.fromCharCode(...head);
  if (IMAGE_HEADS.test(signature)) return 'image';
  if (UNSUPPORTED_HEADS.test(signature)) return 'unsupported';
  if (/^\W*%PDF-|%PDF-\d\.\d[\r\n]/.test(signature)) return 'pdf';
  const controls = decodeText(head).match(/(?![\t\n\f\v])\p{Cc}/gu)?.length ?? 0;
  return controls > Math.max(1, head.length * MAX_CONTROL_SHARE) ? 'binary' : 'text';
}

/** The pixels that an image's header declares, so that a small file cannot unpack into gigabytes. 0 if unknown. */
export function declaredPixels(bytes: Uint8Array): number {
  if (bytes.length < 30) return 0;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  switch (String.fromCharCode(...bytes.subarray(0, 2))) {
    case '\x89P':
      return view.getUint32(16) * view.getUint32(20);
    case 'GI':
      return view.getUint16(6, true) * view.getUint16(8, true);
    case 'BM':
      return Math.abs(view.getInt32(18, true) * view.getInt32(22, true));
    case '\xff\xd8':
      return jpegPixels(view);
    default:
      return 0;
  }
}

const JPEG_FRAME_MARKERS = [0xffc0, 0xffc1, 0xffc2];

function jpegPixels(view: DataView): number {
  for (let at = 2; at + 9 <= view.byteLength; at += 2 + view.getUint16(at + 2)) {
    if (JPEG_FRAME_MARKERS.includes(view.getUint16(at))) return view.getUint16(at + 5) * view.getUint16(at + 7);
  }
  return 0;
}
