import { asciiDigits } from '../../text/phrases';
import { unpadded } from './words';

/** Hidden digits, or a spreadsheet's `9.85E+09`, which has lost them. */
const MASKED = /x{2}|\dx|x\d|[*•●…]|#{2}|\.{3}|\bend(?:ing|s)\b|\blast ?(?:4|four)|\de\+?\d{1,2}$/;
const RUNS = ['01234567890123456789', '98765432109876543210'];
const IFSC = /\b[a-z]{4}0[a-z\d]{6}\b/g;
const UPI_ID = /[\w.-]+@[a-z]+/;
const PLATE = /\b([a-z]{2})\W*(\d{1,2})\W*((?:[a-z]\W*){0,3})(\d{1,4})\b/;
const PHONE_DIGITS = 10;
const MIN_ACCOUNT_DIGITS = 5;

const tidy = (typed: string) => asciiDigits(typed.normalize('NFKC')).toLowerCase().trim().replace(/\.0$/, '');
const digitsOf = (text: string) => text.replace(/\D/g, '');

/** What people type to get past a required box: 9999999999, 9000000000, 9898989898, 9999900000, 9876543210. */
const isPlaceholder = (digits: string) =>
  /^\d?(\d)\1+$|^(\d\d)\2+$|^(\d)\3{4,}(\d)\4{4,}$/.test(digits) || RUNS.some((run) => run.includes(digits));

/** The ten national digits; `null` for what cannot be one person's phone. */
function phoneOf(text: string): string | null {
  const digits = digitsOf(text).replace(/^(?:00)?(?:91)?0?(?=\d{10}$)/, '');
  const isUsable = digits.length === PHONE_DIGITS && !MASKED.test(text) && !/^18[06]0/.test(digits);
  return isUsable && !isPlaceholder(digits) && digits !== '9123456789' ? digits : null;
}

/** Each phone of a box that may hold several. */
export function phonesOf(typed: string): string[] {
  const parts = tidy(typed).split(/(?<=\d{5}.*)(?:[,;/&]|\bor\b|\band\b|\bext)/);
  return [...new Set(parts.flatMap((part) => phoneOf(part) ?? []))];
}

/** The account's own number or UPI id, without the bank's name, its IFSC or leading zeros. */
export function accountOf(typed: string): string | null {
  const text = tidy(typed).replace(IFSC, ',');
  const upiId = UPI_ID.exec(text)?.[0];
  if (upiId) return /x{3}|\*/.test(text) ? null : upiId;
  if (MASKED.test(text)) return null;
  const numbers = (text.match(/\d(?:[\s./-]?\d)*/g) ?? []).map(digitsOf);
  const [longest = ''] = numbers.sort((a, b) => b.length - a.length);
  return longest.length < MIN_ACCOUNT_DIGITS || isPlaceholder(longest) ? null : unpadded(longest);
}

/** `MH-02 AB 0123` and `mh2ab123` are one vehicle. "NEW" and "Applied for" are none. */
export function vehicleOf(typed: string): string | null {
  const text = tidy(typed);
  if (/\*|x{4}/.test(text)) return null;
  const parts = PLATE.exec(text)?.slice(1) ?? text.match(/[a-z]+|\d+/g) ?? [];
  const plate = parts.map((part) => unpadded(part.replace(/\W/g, ''))).join('');
  return /[1-9]/.test(plate) && /[a-z]/.test(plate) ? plate : null;
}
