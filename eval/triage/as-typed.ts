import type { Dice } from './dice';

type Ways = ((text: string) => string)[];

const same = (text: string) => text;
const upper = (text: string) => text.toUpperCase();

const WAYS = {
  name: [
    same,
    upper,
    (name) => `Mr. ${name}`,
    (name) => name.replace(/(\w)\w+ /, '$1. '),
    (name) => name.replace(/(\w+) (\w+)/, '$2, $1'),
  ],
  phone: [
    same,
    (phone) => `+91 ${phone.slice(0, 5)} ${phone.slice(5)}`,
    (phone) => `0${phone}`,
    (phone) => `91-${phone}`,
  ],
  address: [
    same,
    upper,
    (address) => address.replace('Flat ', '').replace('Road', 'Rd.').replace('Apartments', 'Apts'),
    (address) =>
      `${address.replace('Flat ', 'Flat No. ').replace('MG', 'M.G.').replace('Bengaluru', 'Bangalore')} - 411001`,
    (address) => address.replace(/, \w+$/, '').replaceAll(',', ''),
  ],
  account: [
    same,
    (account) => account.replace(/\d{4}/g, '$& ').trim(),
    (account) => `A/c 00${account}`,
    (account) => `${account} / TEST0001234`,
  ],
  vehicle: [
    same,
    (plate) => plate.replaceAll(' ', ''),
    (plate) => plate.replace(' 0', ' ').replaceAll(' ', '-').toLowerCase(),
  ],
  provider: [same, upper, (name) => `M/s ${name} Pvt. Ltd.`, (name) => `${name}, Main Branch`],
  professional: [same, upper, (name) => name.replace('Dr. ', ''), (name) => name.replace(/(\w)\w+ (\w+)$/, '$1. $2')],
  agent: [same, (code) => code.replace('-', ''), (code) => code.toLowerCase().replace('-', ' ')],
} satisfies Record<string, Ways>;

const LEFT_OUT = 0.02;

/** An identifier as some clerk typed it, or left it out. */
export const asTyped = (dice: Dice, kind: keyof typeof WAYS, text: string): string | undefined =>
  dice.chance(LEFT_OUT) ? undefined : dice.pick<Ways[number]>(WAYS[kind])(text);
