import type { Finding } from '@shared/appeals/critic/review';

/** What the critic said of text that was typed into the portal. */
export interface Objection {
  message: string;
  cure: string;
  quote: string;
  holds: boolean;
}

/** Only fabrication holds a send. Every other finding is a warning. */
export const toObjections = (findings: Finding[], draft: string): Objection[] =>
  findings.map(({ code, message, cure, span }) => ({
    message,
    cure,
    quote: span ? draft.slice(span.start, span.end) : '',
    holds: code === 'fabrication',
  }));
