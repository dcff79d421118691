import { addressOf, spaced } from '../page/page-text';
import { HARMLESS_ADDRESS, SENDING_ADDRESS, UPLOAD_ADDRESS } from '../page/words';
import type { Outgoing } from './request';

/** A request with this many fields carries a form, whatever they are called. */
const FORM_SIZED = 4;

/** `sends`: it says itself that it submits. `may send`: it carries or names a claim. `other`: it is something else. */
export function kindOfRequest({ url, names, actions, files }: Outgoing): 'sends' | 'may send' | 'other' {
  const { pathname, search } = addressOf(url) ?? location;
  // A page that posts to itself has the same address for every button.
  const last =
    pathname === location.pathname ? '' : (pathname.split('/').findLast((part) => /[a-z]{2}/i.test(part)) ?? '');
  const says = spaced(`${last} ${search === location.search ? '' : search} ${actions.join(' ')}`);
  if (HARMLESS_ADDRESS.test(says)) return 'other';
  if (SENDING_ADDRESS.test(says)) return 'sends';
  if (UPLOAD_ADDRESS.test(says) && files <= 1) return 'other';
  return files > 0 || names.length >= FORM_SIZED || /claim|case|settle|packet/i.test(`${pathname} ${names}`)
    ? 'may send'
    : 'other';
}
