/** The chance of `count` or more successes in `trials`, each with this `rate`. */
export function chanceOfAtLeast(count: number, trials: number, rate: number): number {
  if (rate >= 1) return 1;
  let exactly = (1 - rate) ** trials;
  let fewer = 0;
  for (let successes = 0; successes < count; successes++) {
    fewer += exactly;
    exactly *= ((trials - successes) / (successes + 1)) * (rate / (1 - rate));
  }
  return Math.max(0, 1 - fewer);
}

export const shareOf = <Item>(items: Item[], holds: (item: Item) => boolean): number =>
  items.length === 0 ? 0 : items.filter(holds).length / items.length;
