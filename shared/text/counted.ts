/** `1 claim`, `3 days`. */
export const counted = (count: number, noun = 'claim'): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
