import type { Decision } from '../../vocabulary/claim-terms';

// What history can add to a score. The weights are set by judgement and checked on synthetic rings; none is fitted to
// real claims. Review starts at 31 and referral at 61, so one strong link is reviewed, and a second sign refers it.

/**
 * An identifier that strangers gave, by how many families had it before. An account or a phone is seldom lent, while
 * cars are sold and flats are let. Past the last step it is a ring or an office, and only verdicts tell which.
 */
export const LINK = {
  payeeAccount: [57, 85, 110],
  phone: [55, 85, 110],
  vehicle: [39, 78, 110],
  address: [39, 54, 78, 100],
  /** One that only an office's customers give. A help desk's phone comes up now and then, and a tout's in a run. */
  office: [31, 51, 71],
};

/** About half of a ring's claims are confirmed and the rest paid, while honest ones are hardly ever confirmed. */
export const VERDICT: Record<Decision, number> = { fraud: 35, approved: -8, cleared: -18 };

/** This share of an open linked claim's own score is added. */
export const SHARE_OF_OPEN_CLAIM = 0.5;

/**
 * A cluster scores its rarity, less an `allowance` for the many teams, buildings and agents in which one may come up by
 * chance. An honest specialist or a sales drive looks the same however large, so without verdicts it stops at `most`.
 */
export const CLUSTER = {
  team: { allowance: 18, most: 36 },
  /** A new desk has few teams. */
  teamAtNewDesk: { allowance: 6, most: 36 },
  youngPolicies: { allowance: 25, most: 31 },
};
/** Taken off where a claim leaves its doctor or provider blank, and so may be another team's. */
export const BLANK_IN_TEAM = 35;

/** Linked strangers who are alike in something else. Traits go together, so each counts for a `share` of its rarity. */
export const SECOND_SIGN = { allowance: 10, share: 0.7 };

/** For surroundings in which every claim was fraud. A busy provider's few frauds come to nothing. */
export const SURROUNDINGS = 30;
