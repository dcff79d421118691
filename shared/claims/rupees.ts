/** Money is held as whole paise. Only public formats and screens speak rupees. */
export type Paise = number;

export const toPaise = (rupees: number): Paise => Math.round(rupees * 100);

export const toRupees = (paise: Paise): number => paise / 100;

/** `14500000` → `₹1,45,000`. Paise show only when there are some. */
export const formatRupees = (paise: Paise): string =>
  `₹${toRupees(paise).toLocaleString('en-IN', { minimumFractionDigits: paise % 100 === 0 ? 0 : 2 })}`;
