// SYNTHETIC desk history for `import`. The payers' habits and bulletins here are invented.
if (process.argv.length !== 3) { console.error('usage: node generate.mjs SEED'); process.exit(2); }
let s = 2166136261;
for (const c of 'denials-4:' + process.argv[2]) s = Math.imul(s ^ c.charCodeAt(0), 16777619);
const R = () => { s = s + 0x6d2b79f5 | 0; let t = Math.imul(s ^ s >>> 15, 1 | s); t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t; return ((t ^ t >>> 14) >>> 0) / 2 ** 32; };
const int = (a, b) => a + Math.floor(R() * (b - a + 1)), real = (a, b) => a + R() * (b - a), p = x => R() < x, pick = a => a[int(0, a.length - 1)], W = x => x.split(' ');
const shuffle = a => { a = [...a]; for (let i = a.length - 1; i > 0; i--) { const j = int(0, i); [a[i], a[j]] = [a[j], a[i]]; } return a; };
const LAST = 274, date = d => new Date(Date.UTC(2026, 2, 1 + d)).toISOString().slice(0, 10);
const PAYERS = shuffle(W('star_health hdfc_ergo icici_lombard care_health niva_bupa bajaj_allianz tata_aig aditya_birla new_india oriental united_india national')).slice(0, 7);
const [HNJ, PED, WAIT, DOCS, TAR, TNJ, LATE, EXCL, ROOM, DISC] = W('hospitalization_not_justified pre_existing_disease waiting_period missing_documents tariff treatment_not_justified delayed_intimation policy_exclusion room_rent_cap discrepancy');
// label, low, high, clinical papers, usual grounds
const GROUPS = {
  dengue: ['dengue', 3e4, 14e4, W('ns1_report platelet_report iv_fluid_chart vitals_chart'), [HNJ, HNJ, HNJ, TNJ, LATE]],
  enteric_fever: ['enteric fever', 25e3, 9e4, W('lab_report vitals_chart iv_fluid_chart'), [HNJ, HNJ, DOCS]],
  gastroenteritis: ['gastroenteritis', 18e3, 65e3, W('iv_fluid_chart lab_report vitals_chart'), [HNJ, HNJ, LATE]],
  viral_fever: ['viral fever', 18e3, 6e4, W('vitals_chart platelet_report lab_report'), [HNJ, HNJ, DISC]],
  pneumonia: ['pneumonia', 5e4, 22e4, W('xray_report vitals_chart lab_report'), [TNJ, HNJ, PED, ROOM]],
  urinary_infection: ['urinary infection', 25e3, 8e4, W('lab_report imaging_report vitals_chart'), [HNJ, TNJ]],
  cataract: ['cataract', 3e4, 85e3, W('implant_invoice operative_notes'), [TAR, WAIT, DOCS]],
  knee_osteoarthritis: ['knee osteoarthritis', 19e4, 42e4, W('xray_report physiotherapy_record implant_invoice operative_notes'), [TNJ, PED, TAR]],
  coronary: ['coronary disease', 17e4, 48e4, W('imaging_report implant_invoice lab_report operative_notes'), [PED, PED, TAR, ROOM]],
  gallstones: ['gallstones', 65e3, 15e4, W('imaging_report operative_notes lab_report'), [WAIT, TAR, PED]],
  kidney_stones: ['kidney stones', 5e4, 14e4, W('imaging_report operative_notes lab_report'), [WAIT, PED, DOCS]],
  appendicitis: ['appendicitis', 6e4, 14e4, W('imaging_report operative_notes lab_report'), [TAR, LATE, ROOM]],
  fracture: ['a fracture', 6e4, 26e4, W('xray_report mlc_fir implant_invoice operative_notes'), [EXCL, DOCS, LATE]] };
// papers that bear on the ground, whether clinical ones do too, the appeal's words
const GROUNDS = {
  [HNJ]: [W('indoor_case_papers doctor_certificate'), 1, ['The patient with @ could not take fluids by mouth and needed intravenous treatment and monitoring.', 'Outpatient treatment for @ had failed, and the treating doctor advised admission.', 'Active inpatient treatment for @ was given throughout the stay.']],
  [PED]: [W('first_consultation doctor_certificate indoor_case_papers'), 0, ['The diagnosis of @ was first made after the policy began.', 'There was no advice or treatment for @ in the 36 months before inception.']],
  [WAIT]: [W('policy_copy first_consultation'), 0, ['Cover has been continuous, so the waiting period for @ is served.', 'Years under the earlier policy count towards the wait for @.']],
  [DOCS]: [W('indoor_case_papers payment_receipt itemised_bill'), 1, ['The records we hold of this admission for @ are sent again.', 'The query on this stay for @ was answered in time; please reopen the claim.']],
  [TAR]: [W('tariff_card itemised_bill operative_notes'), 0, ['The charges for @ follow the agreed schedule.', 'The items deducted lie outside the agreed package for @.']],
  [TNJ]: [W('doctor_certificate indoor_case_papers prescription'), 1, ['The treatment questioned was ordered because @ did not respond to first-line care.', 'The severity of @ called for the treatment given.']],
  [LATE]: [W('intimation_proof emergency_certificate'), 0, ['Admission for @ was an emergency and notice was given as soon as possible.', 'The delay in notice was beyond the control of the insured, who was admitted with @.']],
  [EXCL]: [W('mlc_fir doctor_certificate emergency_certificate'), 0, ['The injury was accidental and nothing on record supports the exclusion.', 'The exclusion cited does not reach @ from an accidental fall.']],
  [ROOM]: [W('tariff_card itemised_bill policy_copy'), 0, ['Pharmacy and diagnostics should not have been scaled with the room rent.', 'The proportionate deduction was applied to heads that do not vary by room.']],
  [DISC]: [W('indoor_case_papers doctor_certificate'), 0, ['The difference noted is clerical; the course of @ is consistent throughout.', 'The dates of this stay for @ agree with the ward record.']] };
const ROUTINE = { discharge_summary: .98, final_bill: .96, claim_form: .85, denial_letter: .7, id_proof: .55, pharmacy_bill: .4, itemised_bill: .45, prescription: .3, payment_receipt: .25, policy_copy: .25 };
const seen = new Set();
function pattern() {
  for (;;) {
    const payer = PAYERS[Math.floor(R() ** 1.5 * PAYERS.length)], group = pick(Object.keys(GROUPS)), reason = pick(GROUPS[group][4]), id = [payer, group, reason].join();
    if (seen.has(id)) continue; seen.add(id);
    const [own, clinical] = GROUNDS[reason], rates = { ...ROUTINE };
    for (const k of [...GROUPS[group][3], ...own]) rates[k] = real(.35, .8);
    return { payer, group, reason, rates, fit: [...own, ...(clinical ? GROUPS[group][3] : [])], from: 0, to: LAST, base: real(.5, .85), win: real(.86, .96), slip: real(.03, .12) };
  }
}
const insist = t => { t.paper = pick(t.fit); t.rates[t.paper] = real(.45, .68); t.drift = p(.35) ? real(.08, .22) : 0; };
const main = Array.from({ length: 18 }, (_, i) => ({ ...pattern(), weight: 1 / (i + 3) ** .85 }));
const free = new Set([int(1, 4), int(5, 9), int(10, 13), int(14, 17)]);
main.forEach((t, i) => free.has(i) || insist(t));
const [begins, stops, told, swaps, lifted] = shuffle(main.filter(t => t.paper).slice(0, 10));
begins.from = int(70, 150); stops.to = int(130, 200); stops.base = real(.8, .92); begins.base = real(.78, .9); told.from = int(80, 180); told.base = real(.75, .9);
if (p(.5)) { swaps.to = int(120, 180); swaps.next = pick(swaps.fit.filter(k => k !== swaps.paper)); }
if (p(.4)) { lifted.to = int(150, 220); lifted.base = real(.8, .9); }
const rare = Array.from({ length: 24 }, () => { const t = pattern(); if (p(.6)) insist(t); return t; });
// Decoys: a clerk's passing habits, across the desk or in one pattern.
const spell = paper => { const from = int(-30, 220); return { paper, from, to: from + int(40, 120) }; };
const fashions = shuffle(W('cancelled_cheque preauth_form id_proof pharmacy_bill tariff_card intimation_proof payment_receipt')).slice(0, 4).map(spell);
for (const t of main) t.decoys = shuffle(Object.keys(t.rates).filter(k => t.rates[k] < .8 && k !== t.paper && k !== t.next)).slice(0, int(1, 2)).map(spell);

const rows = [], words = k => ({ ns1_report: 'NS1 report', xray_report: 'X-ray report', mlc_fir: 'MLC or FIR', iv_fluid_chart: 'IV fluid chart', doctor_certificate: "treating doctor's certificate", first_consultation: 'first consultation paper' })[k] ?? k.replaceAll('_', ' ');
const total = main.reduce((a, t) => a + t.weight, 0);
for (let n = int(485, 520); n--;) {
  let x = R() * total; const t = p(.1) ? pick(rare) : main.find(t => (x -= t.weight) < 0) ?? main[0];
  const d = t.group === 'dengue' && p(.45) ? int(150, LAST) : int(0, LAST), care = real(-.12, .12), rates = { ...t.rates };
  for (const f of [...fashions, ...t.decoys ?? []]) if (f.paper !== t.paper && f.paper !== t.next) rates[f.paper] = d >= f.from && d <= f.to ? .85 : Math.min(rates[f.paper] ?? .08, .18);
  if (t.paper) rates[t.paper] += t.drift * (d / LAST - .3) + (t === told && d > t.from + 20 ? .15 : 0);
  const sent = Object.keys(rates).filter(k => p(rates[k] + (rates[k] < .9 ? care : 0)));
  const wanted = d > t.to ? t.next : d >= t.from ? t.paper : undefined;
  const won = p(wanted ? (sent.includes(wanted) ? t.win : t.slip) : t.base), part = won && p(t.reason === TAR || t.reason === ROOM ? .4 : .13);
  const [label, lo, hi] = GROUPS[t.group], claimed = Math.round(lo * (hi / lo) ** R() / 10) * 10;
  const documents = shuffle(sent.filter(() => !p(.012))); // now and then a paper went unrecorded
  rows.push([d, { type: 'outcome', claimNumber: '', payer: t.payer, reason: t.reason, diagnosisGroup: t.group, claimType: p(.55) ? 'cashless' : 'reimbursement', desk: 'synthetic_01', decidedOn: date(d),
    result: !won ? 'rejected' : part ? 'partial' : 'overturned', claimedAmount: claimed, recoveredAmount: !won ? 0 : part ? Math.round(claimed * real(.35, .85)) : claimed, documents,
    argument: pick(GROUNDS[t.reason][2]).replace('@', label) + (p(.5) ? ' ' + pick(['Kindly reconsider the decision.', 'We request a review of the claim.', 'The records are enclosed.']) : '') }]);
}
const bulletin = (t, d, reason, group, text, documents) => rows.push([d, { type: 'bulletin', payer: t.payer, reason, diagnosisGroup: group, effectiveOn: date(d), text: `Synthetic bulletin. From ${date(d)}, ${text}`, requires: { documents, measures: [] } }]);
bulletin(told, told.from, told.reason, told.group, `requests to reconsider this ground in claims for ${GROUPS[told.group][0]} must enclose the ${words(told.paper)}.`, [told.paper]);
{ const t = pick(main.filter(t => t.paper && ![begins, stops, told, swaps, lifted].includes(t))); bulletin(t, int(170, 250), t.reason, t.group, `hospitals are reminded to send the ${words(t.paper)} when contesting this ground in claims for ${GROUPS[t.group][0]}.`, [t.paper]); }
bulletin(pick(main), int(20, 250), null, null, 'reconsideration requests should quote the claim number in the subject line. The papers required are unchanged.', []);
if (p(.6)) bulletin(pick(main), int(20, 250), null, null, 'the provider helpdesk is open on Saturdays.', []);
let serial = int(1000, 6000);
console.error('Synthetic data: no real patient, claim or payer habit.');
process.stdout.write(rows.sort((a, b) => a[0] - b[0] || a[1].type.localeCompare(b[1].type)).map(([, r]) => JSON.stringify(r.type === 'outcome' ? { ...r, claimNumber: `SYN-D-${serial += int(1, 7)}` } : r)).join('\n') + '\n');
