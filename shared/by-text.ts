/** Orders texts by their code units, which is the same on every computer. */
export const byText = (one: string, other: string) => +(one > other) - +(one < other);
