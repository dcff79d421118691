import { type Named, namedBy, nameSearch } from './names';

/** Insurers and government schemes: they carry the risk and make the decision. */
const BUILT_IN = {
  star_health: {
    name: 'Star Health',
    names: ['star health', 'star allied', 'star insurance', 'sahicl', 'स्टार हेल्थ'],
    short: ['star'],
  },
  hdfc_ergo: {
    name: 'HDFC ERGO',
    names: ['hdfc ergo', 'apollo munich', 'एचडीएफसी एर्गो', 'एचडीएफसी अर्गो'],
    short: ['hdfc', 'hegic', 'ergo'],
  },
  icici_lombard: {
    name: 'ICICI Lombard',
    names: ['icici lombard', 'il health care', 'ilhc', 'bharti axa', 'आईसीआईसीआई लोम्बार्ड'],
    short: ['icici', 'lombard', 'ilgic'],
  },
  care_health: {
    name: 'Care Health',
    names: ['care health', 'care insurance', 'religare', 'केयर हेल्थ'],
    short: ['care', 'chil'],
  },
  niva_bupa: {
    name: 'Niva Bupa',
    names: ['niva bupa', 'max bupa', 'nbhi', 'निवा बूपा', 'निवा बुपा'],
    short: ['niva', 'bupa'],
  },
  bajaj_allianz: {
    name: 'Bajaj General',
    names: ['bajaj allianz', 'bajaj alz', 'bajaj general', 'bagic', 'बजाज आलियांज', 'बजाज जनरल'],
    short: ['bajaj'],
  },
  tata_aig: { name: 'Tata AIG', names: ['tata aig', 'tagic', 'टाटा एआईजी'], short: ['tata'] },
  aditya_birla: {
    name: 'Aditya Birla Health',
    names: ['aditya birla', 'abhicl', 'आदित्य बिड़ला', 'आदित्य बिरला'],
    short: ['abhi', 'birla'],
  },
  manipal_cigna: {
    name: 'ManipalCigna',
    names: ['manipal cigna', 'cigna ttk', 'मणिपाल सिग्ना'],
    short: ['cigna', 'manipal', 'mchi'],
  },
  sbi_general: {
    name: 'SBI General',
    names: ['sbi general', 'sbi gen', 'sbig', 'sbigic', 'एसबीआई जनरल'],
    short: ['sbi'],
  },
  new_india: {
    name: 'New India',
    names: ['new india', 'niacl', 'niac', 'न्यू इंडिया', 'न्यू इण्डिया', 'न्यू इन्डिया'],
    short: ['nia'],
  },
  oriental: {
    name: 'Oriental',
    names: ['oriental insurance', 'oriental ins', 'oicl', 'ओरिएंटल इंश्योरेंस', 'ओरिएण्टल इंश्योरेंस', 'ओरियंटल इंश्योरेंस'],
    short: ['oic', 'ओरिएंटल'],
  },
  united_india: {
    name: 'United India',
    names: ['united india', 'utd india', 'uiic', 'uiicl', 'यूनाइटेड इंडिया', 'युनाइटेड इंडिया'],
    short: ['uii', 'united', 'utd'],
  },
  national: {
    name: 'National',
    names: ['national insurance', 'national ins', 'natl insurance', 'natl ins', 'nicl', 'नेशनल इंश्योरेंस', 'नेशनल इन्श्योरेन्स'],
    short: ['nic', 'natl'],
  },
  indusind_general: {
    name: 'IndusInd General',
    names: ['indusind general', 'reliance general', 'reliance gen', 'rcare', 'rgicl', 'रिलायंस जनरल'],
    short: ['indusind', 'reliance', 'rgi'],
  },
  cholamandalam_ms: {
    name: 'Cholamandalam MS',
    names: ['cholamandalam', 'chola ms', 'chola insurance', 'चोलामंडलम'],
    short: ['chola'],
  },
  generali_central: {
    name: 'Generali Central',
    names: ['generali central', 'future generali', 'fgii'],
    short: ['generali'],
  },
  zurich_kotak: {
    name: 'Zurich Kotak',
    names: ['zurich kotak', 'kotak mahindra general', 'kotak general'],
    short: ['kotak', 'kotak mahindra'],
  },
  magma_general: { name: 'Magma General', names: ['magma general', 'magma hdi', 'magma insurance'], short: ['magma'] },
  navi: { name: 'Navi', names: ['navi general', 'navi insurance', 'navi health', 'dhfl general'], short: ['dhfl'] },
  zuno: { name: 'Zuno', names: ['zuno', 'edelweiss general'], short: ['edelweiss'] },
  iffco_tokio: { name: 'IFFCO Tokio', names: ['iffco tokio', 'iffco tokyo', 'itgi', 'इफको टोकियो'], short: ['iffco'] },
  go_digit: {
    name: 'Go Digit',
    names: ['go digit', 'digit insurance', 'digit general', 'digit health'],
    short: ['digit'],
  },
  acko: { name: 'Acko', names: ['acko'] },
  royal_sundaram: { name: 'Royal Sundaram', names: ['royal sundaram', 'रॉयल सुंदरम'], short: ['rsgi'] },
  universal_sompo: { name: 'Universal Sompo', names: ['universal sompo', 'usgi'], short: ['sompo'] },
  liberty: { name: 'Liberty', names: ['liberty general', 'liberty videocon', 'liberty insurance', 'liberty health'] },
  galaxy_health: { name: 'Galaxy Health', names: ['galaxy health'], short: ['galaxy'] },
  narayana_health: {
    name: 'Narayana Health',
    names: ['narayana health insurance', 'narayana insurance'],
    short: ['narayana'],
  },
  shriram_general: { name: 'Shriram General', names: ['shriram general'], short: ['shriram'] },
  raheja_qbe: { name: 'Raheja QBE', names: ['raheja qbe'], short: ['raheja'] },
  pmjay: {
    name: 'PM-JAY',
    names: ['pm jay', 'ab pm jay', 'jan arogya yojana', 'ayushman bharat', 'आयुष्मान भारत'],
    short: ['ayushman'],
  },
  cghs: { name: 'CGHS', names: ['cghs', 'central government health scheme'] },
  echs: { name: 'ECHS', names: ['echs', 'ex servicemen contributory health scheme'] },
};

/** The id of a payer that a supervisor added begins so. */
export const OWN = 'own_';
export type Payer = keyof typeof BUILT_IN | `${typeof OWN}${string}`;

/** What a supervisor has said of a payer, built in or added. */
export interface PayerDetails {
  id: Payer;
  name: string;
  otherNames: string[];
  /** Where this PC's desk sends a grievance. The service has each desk's instead. */
  escalation?: string;
  escalationByDesk?: Record<string, string>;
}

/** Every payer known here. Only `learnPayers` changes it. */
export const PAYERS: Record<Payer, Named & Pick<PayerDetails, 'escalation' | 'escalationByDesk'>> = { ...BUILT_IN };

let learnt = { details: '[]', isWhole: false, search: nameSearch(PAYERS) };

export const isBuiltIn = (id: string): id is keyof typeof BUILT_IN => Object.hasOwn(BUILT_IN, id);

const SCHEMES: Payer[] = ['pmjay', 'cghs', 'echs'];

/** Only an insurer answers to IRDAI and the Insurance Ombudsman. */
export const isInsurer = (payer: Payer): boolean => isBuiltIn(payer) && !SCHEMES.includes(payer);

/** Replaces what was learnt before. The ledger's list is whole, and a PC's copy of it may be behind. */
export function learnPayers(all: PayerDetails[], from: 'ledger' | 'copy'): void {
  const details = JSON.stringify(all);
  learnt.isWhole = from === 'ledger';
  if (details === learnt.details) return;
  for (const id of Object.keys(PAYERS)) if (!isBuiltIn(id)) delete PAYERS[id as Payer];
  Object.assign(PAYERS, BUILT_IN);
  for (const { id, name, otherNames, ...addresses } of all)
    PAYERS[id] = { ...namedBy(isBuiltIn(id) ? BUILT_IN[id] : name, otherNames), ...addresses };
  learnt = { ...learnt, details, search: nameSearch(PAYERS) };
}

export const isPayer = (id: unknown): id is Payer =>
  typeof id === 'string' && (Object.hasOwn(PAYERS, id) || (!learnt.isWhole && id.startsWith(OWN)));

/** Until a PC has heard of a payer, its id stands in for its name. */
export const nameOfPayer = (payer: Payer): string =>
  PAYERS[payer]?.name ?? payer.slice(OWN.length).replaceAll('_', ' ');

export const findPayers = (text: string): readonly Payer[] => learnt.search(text);

/** The first insurer that a text names, by any of its names. */
export const findPayer = (text: string): Payer | null => findPayers(text)[0] ?? null;
