const SALT = 'denials-3:';
// SYNTHETIC test data. Every person, business, number and claim here is invented.
if (process.argv.length !== 3) { console.error('usage: node generate.mjs SEED'); process.exit(2); }
let state = 2166136261;
for (const c of SALT + process.argv[2]) state = Math.imul(state ^ c.codePointAt(0), 16777619);
function rnd() {
  state = (state + 0x6d2b79f5) | 0;
  let t = Math.imul(state ^ (state >>> 15), 1 | state);
  t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
  return ((t ^ (t >>> 14)) >>> 0) / 4294967296;
}
const int = (a, b) => a + Math.floor(rnd() * (b - a + 1));
const real = (a, b) => a + rnd() * (b - a);
const chance = (p) => rnd() < p;
const pick = (a) => a[int(0, a.length - 1)];
const times = (n, f) => Array.from({ length: n }, (_, i) => f(i));
const digits = (n) => times(n, () => int(0, 9)).join('');
function shuffle(list) { const a = [...list]; for (let i = a.length - 1; i > 0; i--) { const j = int(0, i); [a[i], a[j]] = [a[j], a[i]]; } return a; }
function weighted(a, w) { let x = rnd() * a.reduce((s, e, i) => s + w(e, i), 0); return a.find((e, i) => (x -= w(e, i)) < 0) ?? a.at(-1); }
const LAST = 272; // 1 January to 30 September 2026
const date = (d) => new Date(Date.UTC(2026, 0, 1 + d)).toISOString().slice(0, 10);
const print = (rows) => process.stdout.write(rows.map((r) => JSON.stringify({ ...r, synthetic: true }) + '\n').join(''));

const PAYERS = shuffle(['star_health', 'hdfc_ergo', 'icici_lombard', 'care_health', 'niva_bupa', 'bajaj_allianz', 'tata_aig', 'new_india', 'united_india', 'oriental', 'aditya_birla']);
// least and most billed in thousands, and the papers that such a stay produces
const GROUPS = {
  dengue: [30, 150, 'ns1_report platelet_report iv_fluid_chart vitals_chart'], enteric_fever: [25, 85, 'lab_report vitals_chart iv_fluid_chart'],
  gastroenteritis: [18, 65, 'lab_report iv_fluid_chart vitals_chart'], viral_fever: [16, 60, 'platelet_report vitals_chart lab_report'],
  pneumonia: [45, 220, 'xray_report vitals_chart lab_report'], urinary_infection: [22, 80, 'lab_report imaging_report vitals_chart'],
  cataract: [28, 85, 'implant_invoice operative_notes'], knee_osteoarthritis: [190, 420, 'xray_report physiotherapy_record implant_invoice operative_notes'],
  coronary: [160, 480, 'imaging_report implant_invoice operative_notes lab_report'], stroke: [90, 400, 'imaging_report vitals_chart lab_report'],
  gallstones: [60, 160, 'imaging_report operative_notes lab_report'], hernia: [50, 140, 'imaging_report operative_notes implant_invoice'],
  kidney_stones: [50, 150, 'imaging_report operative_notes lab_report'], fracture: [55, 240, 'xray_report mlc_fir operative_notes implant_invoice'],
};
const ALL = Object.keys(GROUPS), own = (g) => GROUPS[g][2].split(' ');
const FEVERS = ALL.slice(0, 6), SURGERY = ['cataract', 'knee_osteoarthritis', 'gallstones', 'hernia', 'kidney_stones'];
// weight, groups, papers a payer might want (* = the illness's own), the payer's words, the desk's words
const REASONS = {
  hospitalization_not_justified: [8, FEVERS, '* indoor_case_papers doctor_certificate', ['Need for hospitalization was not established.', 'Could have been managed as an outpatient.', 'Admission was mainly for evaluation (Excl04).'], ['The patient needed active inpatient treatment and monitoring.', 'Outpatient treatment had failed and the treating doctor advised admission.']],
  pre_existing_disease: [4, ['coronary', 'stroke', 'knee_osteoarthritis', 'pneumonia', 'kidney_stones'], 'first_consultation doctor_certificate indoor_case_papers policy_copy', ['The ailment is pre-existing (Excl01).', 'Past history was not disclosed at inception.'], ['The illness was first diagnosed after the policy began.', 'No physician advised on or treated this illness in the 36 months before inception.']],
  waiting_period: [2, SURGERY, 'policy_copy first_consultation', ['Specified disease waiting period applies (Excl02).', 'The listed condition is not covered in the first 24 months.'], ['Cover has been continuous and the waiting period is served.', 'Credit for the ported years was not counted.']],
  delayed_intimation: [2, [...FEVERS, 'fracture', 'stroke'], 'intimation_proof emergency_certificate doctor_certificate', ['Admission was not intimated within 24 hours.', 'Late intimation of claim.'], ['This was an emergency and the payer was told as soon as possible.', 'The delay was beyond the control of the insured.']],
  missing_documents: [3, ALL, '* indoor_case_papers payment_receipt prescription itemised_bill', ['Required documents were not received despite reminders.', 'Closed for want of documents.'], ['We submit the available records and ask that the claim be reopened.', 'The file is sent again with the records held by the hospital.']],
  treatment_not_justified: [3, ['pneumonia', 'dengue', 'coronary', 'knee_osteoarthritis', 'urinary_infection'], '* doctor_certificate indoor_case_papers', ['The line of treatment is not supported by the records.', 'Medical necessity of the treatment billed is not shown.'], ['The treatment followed from the clinical findings on record.', 'Simpler treatment had been tried without response.']],
  tariff: [2, [...SURGERY, 'coronary', 'fracture'], 'tariff_card itemised_bill operative_notes', ['Charges exceed reasonable and customary limits.', 'Restricted to the package rate.'], ['The bill follows the agreed tariff.', 'The sums cut lie outside the agreed package.']],
  room_rent_cap: [1.5, ALL, 'tariff_card itemised_bill policy_copy', ['Proportionate deduction for higher room category.', 'Room rent is above the eligible limit.'], ['Pharmacy and diagnostics may not be scaled with room rent.', 'The deduction was applied to heads that the policy spares.']],
  policy_exclusion: [1, ['fracture'], 'mlc_fir lab_report doctor_certificate', ['Injury attributed to alcohol (Excl12).', 'The injury falls under a policy exclusion.'], ['The injury was accidental and nothing shows that the exclusion applies.']],
};
const CUTS = ['tariff', 'room_rent_cap', 'treatment_not_justified'];
const wanted = (reason, g) => [...new Set(REASONS[reason][2].split(' ').flatMap((d) => d === '*' ? own(g) : [d]))];
const seen = new Set();
function fresh() {
  for (;;) {
    const payer = weighted(PAYERS, (_, i) => 1 / (i + 1.5)), reason = weighted(Object.keys(REASONS), (r) => REASONS[r][0]), group = pick(REASONS[reason][1]), key = [payer, reason, group].join();
    if (seen.has(key)) continue;
    const p = { key, payer, reason, group, from: 0, to: Infinity, base: real(.35, .75), withIt: real(.85, .96), without: real(.03, .13), rates: {} };
    for (const d of [...own(group), ...wanted(reason, group)]) p.rates[d] ??= real(.35, .85);
    return p;
  }
}
const patterns = times(18, (i) => { const p = fresh(); seen.add(p.key); return { ...p, weight: 1 / (i + 4) }; });
// Among patterns of like size, one has no deciding paper; a few habits begin, stop or change.
const roles = [shuffle(['steady', 'steady', 'steady', 'steady', 'none', 'begins']), shuffle(['steady', 'steady', 'steady', 'none', 'stops', 'changes']), shuffle(['steady', 'steady', 'steady', 'none', 'none', pick(['begins', 'stops'])])].flat();
patterns.forEach((p, i) => {
  p.role = roles[i];
  if (p.role === 'none') return;
  const [a, b] = shuffle(wanted(p.reason, p.group));
  p.paper = a; p.rates[a] = real(.42, .65); p.learning = chance(.4) ? real(.1, .25) : 0;
  if (p.role === 'begins') p.from = int(70, 170);
  if (p.role === 'stops' || p.role === 'changes') p.to = int(110, 190);
  if (p.role === 'changes') p.next = b;
  if (p.role === 'begins' || p.role === 'stops') p.base = real(.75, .9);
});
const insisted = (p, day) => day < p.from ? undefined : day < p.to ? p.paper : p.next;
// Papers that go in by routine, or by a clerk's passing habit.
const ROUTINE = { discharge_summary: .98, final_bill: .97, claim_form: .85, denial_letter: .7, itemised_bill: .55, id_proof: .5, pharmacy_bill: .4, prescription: .3, policy_copy: .3, payment_receipt: .25, indoor_case_papers: .3, doctor_certificate: .3 };
const fads = shuffle(['id_proof', 'pharmacy_bill', 'prescription', 'payment_receipt', 'tariff_card', 'policy_copy', 'intimation_proof']).slice(0, 4).map((paper) => { const from = int(-20, 220); return { paper, from, to: from + int(35, 100) }; });
const label = (d) => ({ ns1_report: 'NS1 report', iv_fluid_chart: 'IV fluid chart', xray_report: 'X-ray report', mlc_fir: 'MLC or FIR', id_proof: 'ID proof', doctor_certificate: "treating doctor's certificate", first_consultation: 'first consultation paper' })[d] ?? d.replaceAll('_', ' ');
const rows = [];
let serial = int(1000, 5000);
for (const day of times(int(485, 520), () => int(0, LAST)).sort((a, b) => a - b)) {
  const p = chance(.1) ? fresh() : weighted(patterns, (e) => e.weight * (e.group === 'dengue' ? (day > 170 ? 1.6 : .65) : 1));
  const claimType = chance(.55) ? 'cashless' : 'reimbursement', care = real(-.1, .1), need = insisted(p, day);
  const rates = { ...ROUTINE, ...(claimType === 'cashless' ? { preauth_form: .6 } : { cancelled_cheque: .6, payment_receipt: .6 }), ...p.rates };
  for (const f of fads) if (!(f.paper in p.rates) && day >= f.from && day <= f.to) rates[f.paper] = .88;
  if (need) rates[need] += p.learning * Math.max(0, day - p.from) / LAST;
  const sent = Object.keys(rates).filter((d) => chance(rates[d] + (rates[d] > .95 ? 0 : care)));
  const won = chance(!need ? p.base : sent.includes(need) ? p.withIt : p.without);
  const cut = CUTS.includes(p.reason), result = !won ? 'rejected' : chance(cut ? .35 : .14) ? 'partial' : 'overturned';
  const [lo, hi] = GROUPS[p.group], claimedAmount = Math.round(lo * (hi / lo) ** rnd() * (cut ? real(.15, .4) : 1) * 100) * 10;
  const documents = shuffle(sent.filter(() => !chance(.012))); // now and then the register omits a paper
  const named = documents.filter((d) => d in p.rates && chance(.7)).map(label);
  rows.push({ day, type: 'outcome', claimNumber: `SYN-${serial += int(1, 14)}`, payer: p.payer, reason: p.reason, diagnosisGroup: p.group, claimType, desk: 'synthetic_01', decidedOn: date(day), result, claimedAmount,
    recoveredAmount: result === 'overturned' ? claimedAmount : won ? Math.round(claimedAmount * real(.35, .85)) : 0, documents, denialText: pick(REASONS[p.reason][3]),
    argument: [pick(REASONS[p.reason][4]), named.length ? `${pick(['We enclose', 'Please see', 'This is borne out by'])} the ${named.join(', ')}.` : '', pick(['Kindly reconsider.', 'We request a review of the decision.', ''])].filter(Boolean).join(' ') });
}
// Most habits are never announced.
const bulletin = (day, payer, reason, diagnosisGroup, text, documents) => rows.push({ day, type: 'bulletin', payer, reason, diagnosisGroup, effectiveOn: date(day), text: `[Synthetic] ${text}`, requires: { documents, measures: [] } });
const announce = (p, day, paper) => bulletin(day, p.payer, p.reason, p.group, `From ${date(day)}, requests to reconsider ${label(p.group)} claims refused on the ground "${label(p.reason)}" must include the ${label(paper)}.`, [paper]);
const moved = pick(patterns.filter((p) => p.role === 'begins' || p.role === 'changes'));
announce(moved, moved.next ? moved.to : moved.from, moved.next ?? moved.paper);
for (const p of shuffle(patterns.filter((e) => e.role === 'steady')).slice(0, 2)) announce(p, int(120, 240), p.paper);
bulletin(int(30, 200), PAYERS[int(0, 3)], null, null, 'Hospitals are reminded that every request for reconsideration must carry the discharge summary.', ['discharge_summary']);
print(rows.sort((a, b) => a.day - b.day).map(({ day, ...row }) => row));
