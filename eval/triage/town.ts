import type { Dice } from './dice';

const list = (text: string) => text.split(/,\s*/);

const GIVEN =
  list(`Aarav, Anita, Arjun, Bhavna, Chetan, Deepa, Farhan, Gauri, Harish, Imran, Jaya, Kiran, Lakshmi, Manoj,
  Meera, Naveen, Nisha, Omkar, Pooja, Rahul, Rekha, Sameer, Shalini, Suresh, Tanvi, Uday, Varsha, Vikram, Yusuf, Zoya`);
const FAMILY =
  list(`Agarwal, Banerjee, Bhat, Chauhan, Das, Desai, Fernandes, Ghosh, Gupta, Iyer, Jain, Joshi, Kapoor, Khan,
  Kulkarni, Menon, Mishra, Naidu, Nair, Pandey, Patel, Pillai, Rao, Reddy, Saxena, Shaikh, Sharma, Singh, Verma, Yadav`);
const NAMES =
  list(`Amber, Banyan, Cedar, Deodar, Emerald, Falcon, Gulmohar, Heron, Indigo, Jasmine, Kaveri, Lotus, Mayur,
  Neem, Opal, Palash, Quartz, Ruby, Sandal, Tulsi`);
const BUILDINGS = list('Apartments, Residency, Towers, Heights, Enclave');
const STREETS = list('MG Road, Station Road, Lake Street, Nehru Nagar, Temple Road, Mill Colony');
const TOWNS = list('Pune, Hyderabad, Bengaluru, Indore');

/** For each kind of incident, what its story may name. */
export const INCIDENTS = {
  health: {
    dengue: list('high fever and falling platelets, fever with rash'),
    gastroenteritis: list('vomiting and dehydration, loose motions for two days'),
    appendicitis: list('pain in the right abdomen, a burst appendix'),
    fracture: list('a fall on the stairs, a slip in the bathroom'),
    'kidney stones': list('severe flank pain, blood in the urine'),
    pneumonia: list('cough and breathlessness, a chest infection'),
    cataract: list('clouded vision in one eye, glare at night'),
    hernia: list('a groin swelling, a painful navel'),
  },
  motor: {
    'rear-end collision': list('rear bumper and boot, rear bumper and tail lamp'),
    'front collision': list('front bumper and bonnet, headlamp and grille'),
    'side swipe': list('left door and mirror, right door and fender'),
    flood: list('engine, engine and underbody'),
    'glass breakage': list('windscreen, windscreen and roof'),
    'animal hit': list('front bumper and radiator, headlamp and bonnet'),
  },
};
export type Line = keyof typeof INCIDENTS;

/** An invented town's people and businesses. Every name and number is synthetic. */
export function townOf(dice: Dice) {
  const { pick, between, digits } = dice;
  const name = (family = pick(FAMILY)) => `${pick(GIVEN)} ${family}`;
  const building = () => `${pick(NAMES)} ${pick(BUILDINGS)}, ${pick(STREETS)}, ${pick(TOWNS)}`;
  const buildings = Array.from({ length: 400 }, building);
  const providersOf = (trade: string, title: string) =>
    NAMES.map((first) => ({
      name: `${first} ${trade}`,
      staff: Array.from({ length: between(2, 5) }, () => title + name()),
    }));
  return {
    name,
    building,
    providers: { health: providersOf('Hospital', 'Dr. '), motor: providersOf('Motors', '') },
    agents: Array.from({ length: 60 }, (_, at) => `AG-${1000 + at}`),
    customer: (home = pick(buildings)) => ({
      name: name(),
      phone: `${between(7, 9)}${digits(9)}`,
      address: `Flat ${pick([...'ABCD'])}-${between(1, 14)}0${between(1, 8)}, ${home}`,
      account: `${between(1, 9)}${digits(11)}`,
      vehicle: `${pick(['MH', 'TS', 'KA'])} 0${between(1, 9)} ${pick([...'ABCDEF'])}${pick([...'GHJKLM'])} ${between(1000, 9999)}`,
    }),
  };
}
type Town = ReturnType<typeof townOf>;
export type Customer = ReturnType<Town['customer']>;
