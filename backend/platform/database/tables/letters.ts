import type { Appeal } from '@shared/api/appeals';
import type { Review } from '@shared/appeals/critic/review';
import type { Enclosure } from '@shared/documents/enclosure';
import type { Day } from '@shared/text/dates';
import type { Json } from './json';

export interface AppealTables {
  appeals: {
    id: string;
    desk: string;
    case_id: string;
    kind: Appeal['kind'];
    reason: Appeal['reason'];
    state: Appeal['state'];
    /** Redacted. */
    text: string;
    /** Sealed: the whole letter in its exact words, and the case as it stood. Earlier releases kept none. */
    frozen: string | null;
    contested_paise: number | null;
    enclosures: Json<Enclosure[]>;
    review: Json<Review>;
    override_reason: string | null;
    written_by: string;
    written_at: string;
    decided_by: string | null;
    decided_at: string | null;
    note: string | null;
    sent_on: Day | null;
  };
}

export type AppealRow = AppealTables['appeals'];
