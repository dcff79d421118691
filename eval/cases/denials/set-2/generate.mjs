// SYNTHETIC desk history. No real claim, and no real payer's habit.  node generate.mjs SEED
// With --truth it prints the hidden habits and decoys in place of the history.
if (process.argv[2] === undefined) { console.error('usage: node generate.mjs SEED'); process.exit(2); }
let s = 2166136261; for (const c of 'denials' + process.argv[2]) s = Math.imul(s ^ c.charCodeAt(0), 16777619);
const R = () => { s = s + 0x6D2B79F5 | 0; let t = Math.imul(s ^ s >>> 15, 1 | s); t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t; return ((t ^ t >>> 14) >>> 0) / 2 ** 32; };
const int = (a, b) => a + Math.floor(R() * (b - a + 1)), p = x => R() < x, pick = a => a[int(0, a.length - 1)], W = x => x.split(' ');
const shuffle = x => { const a = [...x]; for (let i = a.length; i-- > 1;) { const j = int(0, i); [a[i], a[j]] = [a[j], a[i]]; } return a; };
const DAYS = 273, date = d => new Date(Date.UTC(2026, 2, 1 + d)).toISOString().slice(0, 10);
const PAYERS = W('star_health star_health star_health hdfc_ergo hdfc_ergo care_health care_health icici_lombard niva_bupa new_india new_india bajaj_allianz united_india tata_aig');
const H = 'hospitalization_not_justified', PED = 'pre_existing_disease', T = 'treatment_not_justified';
// reason, group, papers a payer might insist on
const SHAPES = [
  [H, 'dengue', 'platelet_report ns1_report iv_fluid_chart vitals_chart'], [H, 'gastroenteritis', 'iv_fluid_chart lab_report vitals_chart'],
  [H, 'enteric_fever', 'lab_report vitals_chart indoor_case_papers'], [H, 'viral_fever', 'vitals_chart indoor_case_papers doctor_certificate'],
  [H, 'urinary_infection', 'lab_report imaging_report indoor_case_papers'], [H, 'pneumonia', 'xray_report vitals_chart'],
  [PED, 'coronary', 'first_consultation doctor_certificate policy_copy'], [PED, 'stroke', 'first_consultation doctor_certificate imaging_report'],
  [T, 'knee_osteoarthritis', 'xray_report physiotherapy_record'], [T, 'pneumonia', 'lab_report indoor_case_papers doctor_certificate'],
  ['delayed_intimation', 'appendicitis', 'emergency_certificate intimation_proof'], ['delayed_intimation', 'fracture', 'emergency_certificate intimation_proof mlc_fir'],
  ['tariff', 'cataract', 'implant_invoice tariff_card'], ['tariff', 'gallstones', 'tariff_card operative_notes'], ['tariff', 'hernia', 'implant_invoice operative_notes tariff_card'],
  ['waiting_period', 'kidney_stones', 'policy_copy first_consultation'], ['room_rent_cap', 'coronary', 'tariff_card itemised_bill'],
  ['policy_exclusion', 'fracture', 'mlc_fir doctor_certificate lab_report'], ['missing_documents', 'cancer', 'lab_report prescription pharmacy_bill'],
  ['discrepancy', 'viral_fever', 'indoor_case_papers doctor_certificate'], ['non_payable_items', 'maternity', 'itemised_bill prescription']];
const COST = { coronary: [160, 420], stroke: [110, 380], knee_osteoarthritis: [180, 360], cataract: [28, 75], cancer: [50, 220], fracture: [55, 190], pneumonia: [45, 170], appendicitis: [55, 130], gallstones: [60, 140], hernia: [50, 120], kidney_stones: [50, 125], maternity: [45, 120] };
const SAYS = {
  [H]: [['Need for hospitalization is not established.', 'Patient could have been managed as an outpatient.', 'Admission was mainly for evaluation.'], ['The patient could not take fluids by mouth and needed monitoring in the ward.', 'The treating doctor advised admission after outpatient treatment failed.']],
  [PED]: [['Ailment is pre-existing, Excl01.', 'Past history was not disclosed at proposal.'], ['The condition was first diagnosed after the policy began.', 'No physician had diagnosed or treated this illness before inception.']],
  [T]: [['Line of treatment is not medically justified.', 'Indication for the treatment billed is not established.'], ['Simpler treatment had been tried and had failed.', 'The treating doctor chose this treatment on the clinical findings.']],
  delayed_intimation: [['Intimation was not received within 24 hours.', 'Claim intimated late.'], ['This was an emergency and the payer was told as soon as the family could.', 'The delay was beyond the control of the insured.']],
  tariff: [['Charges exceed the agreed package.', 'Deducted as per reasonable and customary charges.'], ['The bill follows the rates agreed in the MoU.', 'The sum cut is for work outside the package.']],
  waiting_period: [['Specified disease waiting period applies, Excl02.'], ['Cover has been continuous and the wait is already served.', 'Earlier years of ported cover count towards the wait.']],
  room_rent_cap: [['Proportionate deduction for room above eligibility.'], ['Pharmacy, implants and diagnostics may not be scaled with the room.', 'Our charges for these heads do not vary by room class.']],
  policy_exclusion: [['Injury is attributed to alcohol, Excl12.', 'Injury arose from a breach of law, Excl10.'], ['The injury was accidental and nothing on record brings it within the exclusion.']],
  missing_documents: [['Required documents were not submitted.', 'Query reply is incomplete.'], ['We answered the query with the records held and ask that the claim be decided on merits.']],
  discrepancy: [['Discrepancies are noted in the hospital records.'], ['The difference is a clerical slip and does not touch the diagnosis or the stay.']],
  non_payable_items: [['Non-medical items deducted.'], ['The items cut were prescribed as treatment and are not on List I.']] };
const GENERAL = W('id_proof policy_copy cancelled_cheque payment_receipt pharmacy_bill prescription itemised_bill preauth_form');
const taken = new Set();
function pattern(shape, weight, decides) {
  const [reason, group, list] = shape; let payer, n = 0;
  do payer = pick(PAYERS); while (taken.has(payer + group + reason) && ++n < 99);
  taken.add(payer + group + reason);
  const papers = W(list), paper = decides ? pick(papers) : null;
  const decoys = shuffle(GENERAL.filter(k => !papers.includes(k))).slice(0, 2).map(kind => { const from = int(-40, 200); return { kind, from, to: from + int(50, 130) }; });
  return { payer, reason, group, papers, paper, weight, decoys, from: 0, to: DAYS, base: .3 + R() * .4, has: .45 + R() * .17, win: .87 + R() * .09, slip: .04 + R() * .08, rate: Object.fromEntries(papers.map(k => [k, .35 + R() * .45])) };
}
const order = [SHAPES[0], ...shuffle(SHAPES.slice(1))], NONE = [3, 7, 10, 13];
const main = order.slice(0, 15).map((sh, i) => pattern(sh, 1 / (i + 4) ** .8, !NONE.includes(i)));
const [begins, announced, stops, changes] = shuffle([1, 2, 4, 5, 6]).map(i => main[i]);
begins.from = int(70, 130); announced.from = int(90, 160); stops.to = int(130, 190);
if (p(.5)) { changes.to = int(120, 170); changes.then = pick(changes.papers.filter(k => k !== changes.paper)); }
const tail = Array.from({ length: 20 }, () => pattern(pick(SHAPES), 0, p(.55)));
const fads = shuffle(GENERAL).slice(0, 2).map(kind => { const from = int(0, 190); return { kind, from, to: from + int(40, 90) }; });
const total = main.reduce((a, x) => a + x.weight, 0), draw = () => { if (p(.08)) return pick(tail); let r = R() * total; return main.find(x => (r -= x.weight) < 0) ?? main[0]; };
const rows = [];
for (let i = 0, n = int(485, 515); i < n; i++) {
  const x = draw(), d = x.group === 'dengue' && p(.35) ? int(130, 240) : int(0, DAYS - 1), claimType = p(.6) ? 'cashless' : 'reimbursement';
  const docs = new Set(W('discharge_summary final_bill')), careful = (R() - .5) * .2; // some packets are fuller all round
  if (p(.9)) docs.add('claim_form'); if (p(.7)) docs.add('denial_letter');
  for (const k of x.papers) if (p((k === x.paper ? x.has + .08 * d / DAYS + (x === announced && d > x.from + 14 ? .12 : 0) : x.rate[k]) + careful)) docs.add(k);
  for (const k of GENERAL) if (!x.papers.includes(k) && (k !== 'preauth_form' || claimType === 'cashless') && p(([...x.decoys, ...fads].some(f => f.kind === k && d >= f.from && d < f.to) ? .8 : .17) + careful)) docs.add(k);
  const wanted = d >= x.to ? x.then : d >= x.from ? x.paper : null;
  const won = p(wanted ? (docs.has(wanted) ? x.win : x.slip) : x.paper ? .8 : x.base);
  const result = !won ? 'rejected' : p(/tariff|room|non_pay/.test(x.reason) ? .4 : .14) ? 'partial' : 'overturned';
  const [lo, hi] = COST[x.group] ?? [20, 95], claimedAmount = int(lo * 100, hi * 100) * 10;
  rows.push([d, { type: 'outcome', claimNumber: '', payer: x.payer, reason: x.reason, diagnosisGroup: x.group, claimType, desk: 'hyd_01', decidedOn: date(d), result, claimedAmount,
    recoveredAmount: Math.round(claimedAmount * (!won ? 0 : (/tariff|room|non_pay/.test(x.reason) ? .1 + R() * .2 : 1) * (result === 'partial' ? .35 + R() * .5 : 1))),
    documents: shuffle([...docs]), denialText: pick(SAYS[x.reason][0]), argument: `${pick(SAYS[x.reason][1])} ${pick(['Kindly reconsider the claim.', 'We request a review on the enclosed records.', 'Please reopen and settle the claim.'])}` }]);
}
const LABEL = { ns1_report: 'NS1 report', iv_fluid_chart: 'IV fluid chart', xray_report: 'X-ray report', mlc_fir: 'MLC or FIR copy', id_proof: 'photo ID', doctor_certificate: "treating doctor's certificate", first_consultation: 'first consultation paper' };
const bulletin = (x, d) => rows.push([d, { type: 'bulletin', payer: x.payer, reason: x.reason, diagnosisGroup: x.group, effectiveOn: date(d),
  text: `Synthetic circular: from ${date(d)}, requests to reconsider ${x.group.replaceAll('_', ' ')} claims on this ground must enclose the ${LABEL[x.paper] ?? x.paper.replaceAll('_', ' ')}.`, requires: { documents: [x.paper], measures: [] } }]);
bulletin(announced, announced.from);
for (const x of shuffle([8, 9, 11, 12, 14]).slice(0, 2)) bulletin(main[x], int(110, 240)); // an old habit, at last written down
rows.sort((a, b) => a[0] - b[0]).forEach(([, r], i) => { if (r.type === 'outcome') r.claimNumber = 'SYN-D-' + (1001 + i); });
const truth = x => ({ payer: x.payer, reason: x.reason, diagnosisGroup: x.group, rare: !x.weight, paper: x.paper, from: x.paper && date(x.from), until: x.to < DAYS ? date(x.to) : null, thenPaper: x.then ?? null, decoys: [...x.decoys, ...fads].map(f => f.kind).filter(k => !x.papers.includes(k)) });
console.log((process.argv.includes('--truth') ? [...main, ...tail].map(truth) : rows.map(r => r[1])).map(r => JSON.stringify(r)).join('\n'));
