/** The chance of `count` or more successes in `trials`, each with this `rate`. */
function chanceOfAtLeast(count: number, trials: number, rate: number): number {
  let exactly = (1 - rate) ** trials;
  let fewer = 0;
  for (let successes = 0; successes < count; successes++) {
    fewer += exactly;
    exactly *= ((trials - successes) / (successes + 1)) * (rate / (1 - rate));
  }
  return Math.max(0, 1 - fewer);
}

/** How rare it is by chance that `count` of `trials` claims are alike, in points. */
export const rarityPoints = (count: number, trials: number, rate: number): number =>
  -10 * Math.log(chanceOfAtLeast(count, trials, rate));

/** Until a desk has business of its own to go by, one claim in fifty is taken to have any one trait. */
const ASSUMED = { alike: 0.5, claims: 25 };

export const usualRate = <Claim>(claims: Claim[], isAlike: (claim: Claim) => boolean): number =>
  (claims.filter(isAlike).length + ASSUMED.alike) / (claims.length + ASSUMED.claims);
