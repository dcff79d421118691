import { toHex } from '@exodus/bytes/hex.js';

export async function sha256(data: Uint8Array<ArrayBuffer> | string): Promise<Uint8Array> {
  return new Uint8Array(
    await crypto.subtle.digest('SHA-256', typeof data === 'string' ? new TextEncoder().encode(data) : data),
  );
}

/** An enclosure's id. */
export const fileId = async (data: Uint8Array<ArrayBuffer> | string): Promise<string> => toHex(await sha256(data));
