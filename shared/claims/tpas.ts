/** Third-party administrators: they process claims for many insurers. */
export const TPAS = {
  medi_assist: { name: 'Medi Assist' },
  paramount: { name: 'Paramount' },
  fhpl: { name: 'FHPL' },
  vidal: { name: 'Vidal Health' },
  md_india: { name: 'MDIndia' },
  health_india: { name: 'Health India' },
  heritage: { name: 'Heritage' },
  raksha: { name: 'Raksha' },
  good_health: { name: 'Good Health' },
  ericson: { name: 'Ericson' },
  safeway: { name: 'Safeway' },
  genins: { name: 'Genins' },
  hitpa: { name: 'HITPA' },
  volo_health: { name: 'Volo Health' },
  medsave: { name: 'Medsave' },
  park_mediclaim: { name: 'Park Mediclaim' },
};
export type Tpa = keyof typeof TPAS;
