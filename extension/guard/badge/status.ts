import { itemsMissing, nameOfItem } from '@shared/rules/item';
import type { Decision } from '../decision/decide';
import type { View } from '../decision/view';

const NAMED_IN_BAR = 2;
const AGES: [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

export interface Status {
  tone: 'ready' | 'warn' | 'stop' | 'quiet' | 'none';
  headline: string;
  detail: string;
}

const status = (tone: Status['tone'], headline: string, detail: string): Status => ({ tone, headline, detail });

function missingIn({ blocks }: Decision): string {
  const items = itemsMissing(blocks).map(nameOfItem);
  const more = items.length > NAMED_IN_BAR ? ` and ${items.length - NAMED_IN_BAR} more` : '';
  return `Missing: ${items.slice(0, NAMED_IN_BAR).join(', ')}${more}`;
}

function statusOfStop(decision: Decision, stopped: boolean): Status {
  const { verdict, questions } = decision;
  const fault = questions.find(({ about }) => about === 'fault')?.message;
  if (verdict === 'block')
    return status(
      'stop',
      stopped ? 'Blocked: not sent' : 'Not ready',
      [fault, missingIn(decision)].filter(Boolean).join('. '),
    );
  const [first] = questions;
  const headline = first?.about === 'waiting' ? 'Checking' : 'Check before sending';
  return status('warn', stopped ? 'Held: not sent' : headline, first?.message ?? '');
}

/** The two lines that are always showing. Green is only for a packet of which everything was checked. */
export function statusOf({ decision, objections, waivers, confirmed, unarmed, lastSend }: View): Status {
  const stopped = lastSend === 'stopped';
  if (objections.some(({ holds }) => holds))
    return status('stop', stopped ? 'Not sent' : 'Will be held', 'The text asks to alter a record');
  if (!decision)
    return unarmed.length > 0
      ? status('warn', 'Not checked', 'Part of this page is from another site')
      : status('none', '', '');
  if (lastSend === 'accepted') return status('quiet', 'Sent', 'The portal accepted it');
  if (decision.verdict !== 'pass') return statusOfStop(decision, stopped);
  if (lastSend === 'refused') return status('warn', 'Not accepted', 'The portal did not take the last send');
  const again = stopped && "Press the portal's own button to send";
  if (decision.purpose === 'other')
    return status('quiet', 'Not checked', again || 'This form is not taken for a claim');
  if (confirmed || waivers.length > 0) return status('warn', 'On your word', "Press the portal's own button to send");
  const notes = [...objections, ...decision.warnings].map(({ message }) => message);
  if (unarmed.length > 0) notes.push('Part of this page is from another site');
  const [note, ...more] = [...notes, ...decision.unchecked];
  if (!note) return status('ready', 'Checked: ready to send', again || 'Nothing is missing');
  const said = more.length > 0 ? `${note}, and ${more.length} more` : note;
  return status(
    'warn',
    notes.length > 0 ? 'Can be sent' : 'Can be sent, partly checked',
    again ? `${said}. ${again}` : said,
  );
}

export function describeRules(rules: View['rules'], now: number): string {
  if (!rules) return 'ClaimShield has no rules yet.';
  if (!rules.checkedAt) return "Starter rules. Sign in to get your desk's own.";
  const age = now - Date.parse(rules.checkedAt);
  const [unit, length] = AGES.find(([, length]) => age >= length) ?? [];
  const when = unit && length ? new Intl.RelativeTimeFormat('en').format(-Math.floor(age / length), unit) : 'just now';
  return `Rules version ${rules.version}, last updated ${when}.`;
}
