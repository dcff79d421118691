// SYNTHETIC history of one desk for `import`. No habit or bulletin here is a real payer's.
const seed = process.argv[2];
if (seed === undefined) { console.error('usage: node generate.mjs SEED'); process.exit(2); }
let state = 2166136261;
for (const c of `denials:${seed}`) state = Math.imul(state ^ c.charCodeAt(0), 16777619);
function rnd() {
  state = (state + 0x6d2b79f5) | 0;
  let t = Math.imul(state ^ (state >>> 15), 1 | state);
  t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
}
const int = (a, b) => a + Math.floor(rnd() * (b - a + 1));
const between = (a, b) => a + rnd() * (b - a);
const chance = (p) => rnd() < p;
const pick = (xs) => xs[int(0, xs.length - 1)];
const shuffled = (xs) => xs.map((x) => [rnd(), x]).sort((a, b) => a[0] - b[0]).map(([, x]) => x);
const words = (s) => s.split(' ');
const LAST_DAY = 272;
const date = (d) => new Date(Date.UTC(2026, 0, 1 + d)).toISOString().slice(0, 10);

const PAYERS = words('star_health hdfc_ergo icici_lombard care_health niva_bupa bajaj_allianz tata_aig new_india united_india aditya_birla');
// group: [least, most, the papers that such a file may hold]
const GROUPS = {
  dengue: [30e3, 140e3, 'ns1_report platelet_report iv_fluid_chart vitals_chart'],
  enteric_fever: [28e3, 90e3, 'lab_report vitals_chart iv_fluid_chart'],
  gastroenteritis: [20e3, 65e3, 'lab_report iv_fluid_chart vitals_chart'],
  viral_fever: [18e3, 60e3, 'platelet_report vitals_chart lab_report'],
  pneumonia: [50e3, 210e3, 'xray_report vitals_chart lab_report'],
  urinary_infection: [25e3, 85e3, 'lab_report imaging_report vitals_chart'],
  cataract: [28e3, 75e3, 'implant_invoice operative_notes'],
  knee_osteoarthritis: [190e3, 420e3, 'xray_report physiotherapy_record implant_invoice operative_notes'],
  coronary: [160e3, 450e3, 'imaging_report implant_invoice operative_notes lab_report'],
  stroke: [110e3, 380e3, 'imaging_report vitals_chart lab_report'],
  gallstones: [65e3, 150e3, 'imaging_report operative_notes lab_report'],
  hernia: [55e3, 130e3, 'imaging_report implant_invoice operative_notes'],
  kidney_stones: [55e3, 140e3, 'imaging_report operative_notes lab_report'],
  appendicitis: [60e3, 140e3, 'imaging_report operative_notes lab_report'],
  fracture: [60e3, 240e3, 'xray_report mlc_fir implant_invoice operative_notes'],
};
// reason: [groups, papers that bear on it, whether the group's clinical papers bear on it too, the payer's words, the desk's words]
const REASONS = {
  hospitalization_not_justified: ['dengue enteric_fever gastroenteritis viral_fever urinary_infection pneumonia', 'indoor_case_papers doctor_certificate', true,
    ['Need for hospitalization was not established.', 'Could have been managed as an outpatient.', 'Admission was mainly for evaluation (Excl04).'],
    ['The patient could not take fluids by mouth and needed intravenous treatment under watch.', 'Outpatient treatment had failed, and the treating doctor advised admission.']],
  pre_existing_disease: ['coronary stroke knee_osteoarthritis kidney_stones', 'first_consultation doctor_certificate indoor_case_papers', false,
    ['The ailment is pre-existing (Excl01).', 'Non-disclosure of a pre-existing condition.'],
    ['The condition was first diagnosed after the policy began.', 'No physician advised on or treated this illness in the 36 months before inception.']],
  waiting_period: ['cataract hernia gallstones kidney_stones', 'policy_copy first_consultation', false,
    ['Specified disease waiting period is not over (Excl02).', 'Not payable in the first 24 months.'],
    ['Cover has been continuous, counting ported years, and the wait is served.', 'The waiting period ran out before this admission.']],
  delayed_intimation: ['fracture appendicitis stroke dengue', 'intimation_proof emergency_certificate', false,
    ['Intimation was not given within 24 hours.', 'Claim intimated late.'],
    ['This was an emergency, and the payer was told as soon as the family could.', 'The delay was beyond the control of the insured.']],
  tariff: ['knee_osteoarthritis cataract gallstones coronary hernia appendicitis', 'tariff_card itemised_bill operative_notes', false,
    ['Charges exceed reasonable and customary rates.', 'Restricted to the package rate.'],
    ['The bill follows the rates agreed in the MoU.', 'The disputed charges lie outside the package.']],
  treatment_not_justified: ['pneumonia urinary_infection knee_osteoarthritis coronary', 'doctor_certificate indoor_case_papers', true,
    ['The line of treatment is not justified.', 'Medical necessity of the treatment billed is not shown.'],
    ['Simpler treatment had failed before this was begun.', 'The treatment followed from the findings recorded in the stay.']],
  room_rent_cap: ['coronary gallstones pneumonia fracture', 'tariff_card itemised_bill policy_copy', false,
    ['Proportionate deduction for a room above eligibility.', 'Room rent exceeds the policy limit.'],
    ['Pharmacy, implants and diagnostics may not be scaled with the room.', 'Our charges do not vary by room class.']],
  missing_documents: ['fracture cataract hernia enteric_fever', 'indoor_case_papers payment_receipt prescription', true,
    ['Required documents were not received.', 'Closed for want of documents.'],
    ['The records held by the hospital are sent again.', 'The query was answered, and the claim should be reopened.']],
};
const OFFICE = words('id_proof cancelled_cheque policy_copy payment_receipt pharmacy_bill prescription preauth_form itemised_bill denial_letter');
const taken = new Set();
function pattern(reason = pick(Object.keys(REASONS))) {
  for (;;) {
    const payer = PAYERS[Math.floor(rnd() ** 1.5 * PAYERS.length)], group = pick(words(REASONS[reason][0])), key = `${payer} ${reason} ${group}`;
    if (taken.has(key)) continue;
    taken.add(key);
    const clinical = words(GROUPS[group][2]), bearing = [...new Set([...words(REASONS[reason][1]), ...(REASONS[reason][2] ? clinical : [])])];
    const usual = new Map([...clinical, ...bearing].map((k) => [k, between(0.35, 0.85)]));
    return { payer, reason, group, bearing, usual, paper: null, from: 0, until: Infinity, wins: between(0.55, 0.85) };
  }
}
function habit(p) {
  p.paper = pick(p.bearing);
  p.usual.set(p.paper, between(0.45, 0.68));
  p.winsWith = between(0.88, 0.97);
  p.winsWithout = between(0.02, 0.11);
  return p;
}
const H = 'hospitalization_not_justified';
const order = [H, ...shuffled([H, H, 'pre_existing_disease', 'tariff', 'treatment_not_justified']), ...shuffled([...Object.keys(REASONS), H, 'waiting_period'])];
const patterns = order.map((reason, i) => Object.assign(pattern(reason), { weight: 1 / (i + 2.5) }));
const [begins, stops, idle] = shuffled([1, 2, 3, 4]);
const noPaper = new Set([idle, ...shuffled([6, 7, 8, 9, 10, 11, 12, 13, 14, 15]).slice(0, 3)]);
patterns.forEach((p, i) => noPaper.has(i) || habit(p));
patterns[begins].from = int(90, 140);
patterns[stops].until = int(130, 175);
const totalWeight = patterns.reduce((s, p) => s + p.weight, 0);
const common = () => { let r = rnd() * totalWeight; return patterns.find((p) => (r -= p.weight) < 0) ?? patterns[0]; };
const rare = Array.from({ length: 14 }, () => (chance(0.55) ? habit(pattern()) : pattern()));

// Decoys: office papers whose use rises and falls with whoever is at the desk.
const office = OFFICE.map((kind) => {
  const spells = [];
  for (let day = 0, on = chance(0.5); day <= LAST_DAY; on = !on) spells.push({ until: (day += int(35, 100)), rate: on ? between(0.6, 0.9) : between(0.08, 0.35) });
  return { kind, spells };
});

const label = (k) => ({ ns1_report: 'NS1 report', iv_fluid_chart: 'IV fluid chart', xray_report: 'X-ray report', mlc_fir: 'MLC or FIR', doctor_certificate: "treating doctor's certificate", first_consultation: 'first consultation paper' })[k] ?? k.replaceAll('_', ' ');
const rows = [];
const days = Array.from({ length: int(485, 515) }, () => int(0, LAST_DAY)).sort((a, b) => a - b);
let serial = int(1000, 5000);
for (const day of days) {
  const p = chance(0.06) ? pick(rare) : common();
  const docs = new Set(['discharge_summary', 'final_bill']);
  if (chance(0.93)) docs.add('claim_form');
  const care = between(-0.1, 0.1); // a careful clerk encloses more of everything
  const heeded = p.from > 0 && day > p.from + 30 ? 0.1 : 0;
  for (const [kind, rate] of p.usual) if (chance(rate + care + (kind === p.paper ? heeded : 0))) docs.add(kind);
  for (const { kind, spells } of office) if (!p.usual.has(kind) && chance(spells.find((s) => day <= s.until).rate + care)) docs.add(kind);
  const insists = p.paper && day >= p.from && day < p.until;
  const won = chance(!p.paper ? p.wins : insists && !docs.has(p.paper) ? p.winsWithout : p.winsWith);
  const result = !won ? 'rejected' : chance(['tariff', 'room_rent_cap', 'treatment_not_justified'].includes(p.reason) ? 0.3 : 0.1) ? 'partial' : 'overturned';
  const claimedAmount = Math.round(between(GROUPS[p.group][0], GROUPS[p.group][1]) / 100) * 100;
  const disputed = ['tariff', 'room_rent_cap'].includes(p.reason) ? between(0.12, 0.35) : 1;
  const share = result === 'rejected' ? 0 : result === 'partial' ? between(0.35, 0.8) : 1;
  const named = shuffled([...p.usual.keys()].filter((k) => docs.has(k))).slice(0, int(0, 2));
  rows.push([day, { type: 'outcome', claimNumber: `SYN-D-${serial += int(1, 9)}`, payer: p.payer, reason: p.reason, diagnosisGroup: p.group,
    claimType: chance(docs.has('preauth_form') ? 0.75 : 0.35) ? 'cashless' : 'reimbursement', desk: 'synthetic_01', decidedOn: date(day), result, claimedAmount,
    recoveredAmount: Math.round(claimedAmount * disputed * share), documents: shuffled([...docs]), denialText: pick(REASONS[p.reason][3]),
    argument: pick(REASONS[p.reason][4]) + (named.length ? ` We enclose the ${named.map(label).join(' and the ')}.` : '') }]);
}

function bulletin(p, day) {
  rows.push([day - 0.5, { type: 'bulletin', payer: p.payer, reason: p.reason, diagnosisGroup: p.group, effectiveOn: date(day),
    text: `Synthetic bulletin. From ${date(day)}, a request to reconsider a ${p.group.replaceAll('_', ' ')} claim on this ground must enclose the ${label(p.paper)}.`,
    requires: { documents: [p.paper], measures: [] } }]);
}
bulletin(patterns[begins], patterns[begins].from);
const restated = pick(patterns.slice(8).filter((p) => p.paper)); // an old habit, put in writing late
bulletin(restated, int(190, 245));
for (const text of ['Claim files are now to be couriered to the new regional office.', 'The provider helpline now also answers on Saturdays.']) {
  const day = int(15, 255);
  rows.push([day - 0.5, { type: 'bulletin', payer: pick(PAYERS), reason: null, diagnosisGroup: null, effectiveOn: date(day), text: `Synthetic bulletin. ${text}`, requires: { documents: [], measures: [] } }]);
}
process.stdout.write(rows.sort((a, b) => a[0] - b[0]).map(([, r]) => JSON.stringify(r)).join('\n') + '\n');
