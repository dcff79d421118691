import type * as z from 'zod';

const MAX_CHOICES_SHOWN = 16;

function describe(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type' && issue.message.endsWith('received undefined')) return 'is missing';
  if (issue.code !== 'invalid_value') return issue.message;
  const more = issue.values.length > MAX_CHOICES_SHOWN ? ', …' : '';
  return `must be one of ${issue.values.slice(0, MAX_CHOICES_SHOWN).join(', ')}${more}`;
}

/** Every fault of a refused input on one line, each with its field. A message written as a sentence stands alone. */
export const describeIssues = ({ issues }: z.ZodError): string =>
  issues
    .map((issue) => {
      const fault = describe(issue);
      return issue.path.length === 0 || fault.endsWith('.') ? fault : `${issue.path.join('.')}: ${fault}`;
    })
    .join('; ');
