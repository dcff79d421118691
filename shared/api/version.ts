/** A public key in the manifest gives one id wherever it is unzipped. Nothing is signed, so no private key is kept. */
export const EXTENSION_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAu4Y5HZsV8+bepTdVx2H5h2Xv2pbut2DR3a3LOX6uDANpxzREt5TPk6AM0wAY1MxjHTz5uHIVquQd6LqJBPwZAdLyMbCmPQQkuTcjghte1/SSxNSbjI0vYF9X7IzdUb+QeTexa3CbLtr8Dh+3fl+xp17MF6eUgQ0A+2lDupDUkUM7Z3NPzcQXeSat364rxXAlwYYQzgSnKKu0han6iOgc1OU2/zqtvYDSd5kc4CYR3dXkSEa74Tif+XGehfM7Su/8TgxM2Z924iGq+trTfWX/q65ERx5BtxbEgsmDgd8V+St9APIUEVKpHTNzlqZ4FxRzx1aUCEdJlqha3DhMrh1XaQIDAQAB';

/** The id that follows from that key, in Chromium, Chrome and Edge. */
export const EXTENSION_ID = 'ioioakkhmgnmmkldgdofgnbkdlgnhana';

/** The extension names its version in every call, and the service its own in every answer. */
export const VERSION_HEADER = 'claimshield-version';

/** The one release that sends no such header. */
export const FIRST_VERSION = '0.1.0';

const releaseOf = (version: string) => version.split('.', 2).join('.');

/** The side that must be updated before the two can work together. Patch releases do not change the API. */
export function olderSide(extension: string, service: string): 'extension' | 'service' | null {
  const order = releaseOf(extension).localeCompare(releaseOf(service), 'en', { numeric: true });
  if (order === 0) return null;
  return order < 0 ? 'extension' : 'service';
}
