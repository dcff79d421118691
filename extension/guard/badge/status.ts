import { nameOfItem } from '@shared/rules/logged-check';
import { counted } from '@shared/text/counted';
import { itemsOf, type View } from '../decision/view';

const NAMED_IN_BAR = 2;
const AGES: [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

export interface Status {
  tone: 'ready' | 'warn' | 'stop' | 'none';
  headline: string;
  detail: string;
}

/** The two lines that are always showing. */
export function statusOf({ decision, objections, waivers, confirmed, unarmed }: View, stopped: boolean): Status {
  if (objections.some(({ holds }) => holds)) {
    return { tone: 'stop', headline: stopped ? 'Not sent' : 'Will be held', detail: 'The text asks to alter a record' };
  }
  if (!decision && unarmed.length === 0) return { tone: 'none', headline: '', detail: '' };
  if (!decision) return { tone: 'warn', headline: 'Not armed', detail: 'Part of this page is from another site' };
  const { verdict, doubt, blocks, warnings } = decision;
  const items = itemsOf(blocks).map(nameOfItem);
  const more = items.length > NAMED_IN_BAR ? ` and ${items.length - NAMED_IN_BAR} more` : '';
  const names = items.slice(0, NAMED_IN_BAR).join(', ') + more;
  if (verdict === 'block')
    return { tone: 'stop', headline: stopped ? 'Blocked: not sent' : 'Armed', detail: `Missing: ${names}` };
  if (verdict === 'hold' && !confirmed) {
    if (doubt === 'no rules')
      return { tone: 'warn', headline: stopped ? 'Held: not sent' : 'Not armed yet', detail: 'Loading the rules' };
    const detail = doubt === 'still reading' ? 'Reading the files' : `Not seen: ${names}`;
    return { tone: 'warn', headline: stopped ? 'Held: not sent' : 'Armed', detail };
  }
  const count = warnings.length + objections.length + unarmed.length;
  const cleared = stopped || confirmed || waivers.length > 0;
  const detail = cleared
    ? "Press the portal's own button to send"
    : count > 0
      ? (objections[0]?.message ?? counted(count, 'warning'))
      : 'Nothing is missing';
  return { tone: count > 0 && !cleared ? 'warn' : 'ready', headline: 'Armed: ready to send', detail };
}

export function describeRules(rules: View['rules'], now: number): string {
  if (!rules) return 'ClaimShield has no rules yet.';
  if (!rules.checkedAt) return "Starter rules. Sign in to get your desk's own.";
  const age = now - Date.parse(rules.checkedAt);
  const [unit, length] = AGES.find(([, length]) => age >= length) ?? [];
  const when = unit && length ? new Intl.RelativeTimeFormat('en').format(-Math.floor(age / length), unit) : 'just now';
  return `Rules version ${rules.version}, last updated ${when}.`;
}
