/** Portals mean either 10^6 or 2^20 bytes, and the smaller is safe for both. */
export const MEGABYTE = 1_000_000;
export const KILOBYTE = 1000;

/** `812 KB`, `1.95 MB`. Rounded up, so that a size that is too large never reads as the limit. */
export function formatSize(bytes: number): string {
  if (bytes < KILOBYTE) return `${bytes} bytes`;
  return bytes < MEGABYTE ? `${Math.ceil(bytes / KILOBYTE)} KB` : `${Math.ceil(bytes / (MEGABYTE / 100)) / 100} MB`;
}
