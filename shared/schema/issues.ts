import * as z from 'zod';

const MAX_CHOICES_SHOWN = 16;
const MAX_FAULTS_SHOWN = 10;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};
const FORMATS: Record<string, string> = {
  date: 'a real date, written YYYY-MM-DD',
  datetime: 'a date and time, such as 2026-12-01T09:30:00Z',
  email: 'an e-mail address',
  url: 'a web address',
  uuid: 'a UUID',
};
const UNITS: Record<string, [one: string, many: string]> = {
  string: ['character', 'characters'],
  array: ['entry', 'entries'],
};

const figure = (value: number | bigint) => value.toLocaleString('en-IN');

function oneOf(choices: unknown[]): string {
  const more = choices.length > MAX_CHOICES_SHOWN ? ', …' : '';
  return `must be one of ${choices.slice(0, MAX_CHOICES_SHOWN).join(', ')}${more}`;
}

/** A field's fault in the desk's words, with the limit that was passed. It never quotes a value. */
function faultOf(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? 'a set of named fields'}`;
    case 'too_big': {
      const unit = UNITS[issue.origin]?.[issue.maximum === 1 ? 0 : 1];
      if (unit) return `has more than the limit of ${figure(issue.maximum)} ${unit}`;
      return `must be ${issue.inclusive ? 'at most' : 'less than'} ${figure(issue.maximum)}`;
    }
    case 'too_small': {
      const unit = UNITS[issue.origin]?.[1];
      if (unit) return issue.minimum === 1 ? 'is empty' : `needs at least ${figure(issue.minimum)} ${unit}`;
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${figure(issue.minimum)}`;
    }
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_format':
      return FORMATS[issue.format] ? `must be ${FORMATS[issue.format]}` : 'is not written as it should be';
    case 'invalid_union':
      return Array.isArray(issue.options) ? oneOf(issue.options) : 'is none of the things that it may be';
    case 'unrecognized_keys':
      return `has a field that is not known: ${issue.keys.slice(0, MAX_CHOICES_SHOWN).join(', ')}`;
    case 'invalid_key':
      return 'has a field that is not known';
    default:
      return 'is not allowed';
  }
}

// Takes the place of every message of the validator's own. A schema's own words still come first.
z.config({ customError: faultOf });

/** The faults of a refused input on one line, each with its field. A message written as a sentence stands alone. */
export function describeIssues({ issues }: z.ZodError): string {
  const shown = issues
    .slice(0, MAX_FAULTS_SHOWN)
    .map(({ path, message }) =>
      path.length === 0 || message.endsWith('.') ? message : `${path.join('.')}: ${message}`,
    );
  const more = issues.length - shown.length;
  return [...shown, ...(more > 0 ? [`and ${figure(more)} more`] : [])].join('; ');
}
