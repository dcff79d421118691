import { olderSide } from '@shared/api/version';
import browser from 'webextension-polyfill';

export const ownVersion = (): string => browser.runtime.getManifest().version;

/** What keeps this extension from working with a service of that version, if anything does. */
export function mismatchWith(service: string) {
  const older = olderSide(ownVersion(), service);
  return older && { older, words: `The service is version ${service}, and ClaimShield on this PC is ${ownVersion()}.` };
}
