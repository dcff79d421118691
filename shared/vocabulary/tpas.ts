import { nameSearch } from './names';

/** Third-party administrators: they process claims for many insurers. */
export const TPAS = {
  medi_assist: {
    name: 'Medi Assist',
    names: ['medi assist', 'medi buddy', 'medvantage', 'united health care parekh', 'मेडी असिस्ट', 'मेडि असिस्ट'],
    short: ['ma', 'uhc parekh'],
  },
  paramount: {
    name: 'Paramount',
    names: ['paramount health', 'paramount tpa', 'paramount insurance', 'पैरामाउंट'],
    short: ['phs', 'phs tpa'],
  },
  fhpl: { name: 'FHPL', names: ['fhpl', 'family health plan'] },
  vidal: {
    name: 'Vidal Health',
    names: ['vidal', 'ttk health care', 'vipul med corp', 'विडाल'],
    short: ['vipul', 'ttk'],
  },
  md_india: { name: 'MDIndia', names: ['md india', 'एमडी इंडिया'], short: ['mdi'] },
  health_india: { name: 'Health India', names: ['health india insurance', 'health india tpa', 'हेल्थ इंडिया'] },
  heritage: { name: 'Heritage', names: ['heritage health', 'heritage tpa', 'heritage insurance', 'हेरिटेज हेल्थ'] },
  raksha: { name: 'Raksha', names: ['raksha health', 'raksha tpa', 'raksha insurance', 'रक्षा हेल्थ', 'रक्षा टीपीए'] },
  good_health: { name: 'Good Health', names: ['good health insurance', 'good health tpa', 'good health plan', 'ghpl'] },
  ericson: { name: 'Ericson', names: ['ericson'] },
  safeway: { name: 'Safeway', names: ['safeway'] },
  genins: { name: 'Genins', names: ['genins'] },
  hitpa: { name: 'HITPA', names: ['hitpa', 'hi tpa', 'health insurance tpa of india', 'हेल्थ इंश्योरेंस टीपीए ऑफ इंडिया'] },
  volo_health: { name: 'Volo Health', names: ['volo health', 'east west assist'], short: ['volo', 'ewa'] },
  medsave: { name: 'Medsave', names: ['med save'] },
  park_mediclaim: { name: 'Park Mediclaim', names: ['park mediclaim'], short: ['park'] },
};
export type Tpa = keyof typeof TPAS;

export const findTpas = nameSearch(TPAS);

/** The first TPA that a text names, by any of its names. */
export const findTpa = (text: string): Tpa | null => findTpas(text)[0] ?? null;
