import type { Topic } from '@shared/api/events';

export interface EventTables {
  /** Numbered in commit order with no gaps, which is what lets a stream resume. */
  events: {
    seq: number;
    at: string;
    desk: string;
    topic: Topic;
    case_id: string | null;
    speaker: string | null;
    text: string | null;
  };
  overrides: {
    id: string;
    desk: string;
    case_id: string | null;
    text: string;
    by: string;
    at: string;
    seen_by: string | null;
  };
}
