export type Dice = ReturnType<typeof dice>;

/** Seeded chance (mulberry32), so that a seed always gives the same data. */
export function dice(seed: number) {
  let state = seed;
  function fraction(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (low: number, high: number) => low + Math.floor(fraction() * (high - low + 1));
  return {
    fraction,
    between,
    chance: (rate: number) => fraction() < rate,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    /** The first items come up far more often, as a town's big hospital does. */
    favour: <Item>(items: readonly Item[]) => items[Math.floor(fraction() ** 2 * items.length)] as Item,
    digits: (count: number) => Array.from({ length: count }, () => between(0, 9)).join(''),
  };
}
