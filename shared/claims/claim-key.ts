/** A claim number as it is compared: people type the same one in either case and with stray spaces. */
export const claimKey = (claimNumber: string): string => claimNumber.replace(/\s+/g, '').toUpperCase();
