// SYNTHETIC closed claims for `replay`. Every person, number and firm is invented.
if (process.argv.length !== 3) { console.error('usage: node generate.mjs SEED'); process.exit(2); }
let s = 2166136261;
for (const c of 'triage-4:' + process.argv[2]) s = Math.imul(s ^ c.charCodeAt(0), 16777619);
const R = () => { s = s + 0x6d2b79f5 | 0; let t = Math.imul(s ^ s >>> 15, 1 | s); t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t; return ((t ^ t >>> 14) >>> 0) / 2 ** 32; };
const int = (a, b) => a + Math.floor(R() * (b - a + 1)), p = x => R() < x, pick = a => a[int(0, a.length - 1)];
const skew = a => a[Math.floor(R() ** 1.8 * a.length)], times = (n, f) => Array.from({ length: n }, (_, i) => f(i));
const shuffle = a => { a = [...a]; for (let i = a.length - 1; i > 0; i--) { const j = int(0, i); [a[i], a[j]] = [a[j], a[i]]; } return a; };
const digits = n => times(n, () => int(0, 9)).join(''), W = x => x.split(' '), L = x => x.split('|');
const LAST = 272, date = d => new Date(Date.UTC(2026, 2, 1 + d)).toISOString().slice(0, 10), day = () => int(0, LAST);
const spin = t => t.replace(/\{([^{}]*)\}/g, (_, x) => { const m = /^(\d+)-(\d+)$/.exec(x); return m ? int(+m[1], +m[2]) : pick(L(x)); });

const MEN = W('Ramesh Srinivas Suresh Venkatesh Ravi Mahesh Anil Rajesh Praveen Kiran Naveen Sai Krishna Vijay Santosh Arun Prakash Harish Ganesh Mohan Rahul Deepak Sandeep Ashok Vinod Karthik Nagaraju Bhaskar Shekhar Manoj Ajay Gopal Raghu Sudhir Tarun Umesh Yadagiri Naresh Madhu Vamsi');
const WOMEN = W('Lakshmi Padma Sunitha Anitha Swathi Kavitha Divya Priya Sravani Radha Jyothi Deepa Meena Rekha Sarala Uma Pooja Neha Bhavani Madhavi Shailaja Geetha Aruna Keerthi Renuka Vani');
const SUR = W('Reddy Kumar Rao Sharma Goud Yadav Naidu Singh Chary Varma Gupta Patel Nair Iyer Joshi Agarwal Kulkarni Patil Mudiraj Naik Raju Murthy Prasad Das Jain Shetty Pillai Menon Deshmukh Rathod Bandi Gaddam Kolla Thota Manda Vemula Pasupuleti Akula Boddu Chintala Dasari Eluri Gundu Jangam Kandula Madduri Nalla Puli Sunkara Tadepalli');
const AREAS = L('Kukatpally:500072|Ameerpet:500016|Dilsukhnagar:500060|Madhapur:500081|Uppal:500039|Malkajgiri:500047|Mehdipatnam:500028|Kondapur:500084|Alwal:500010|Miyapur:500049|Tarnaka:500017|Begumpet:500016|Attapur:500048|Nagole:500068|Kompally:500100|Tolichowki:500008|Amberpet:500013|Bowenpally:500011|Nizampet:500090|Saroornagar:500035').map(x => x.split(':'));
const STEM = W('Amaltas Neelgiri Palash Kadamba Tungabhadra Manjeera Sarovar Chandan Ketaki Mayura Sampige Vasanta Himaja Kaveri Parijat Suvarna Tarang Ujwala Bakul Champa Devdar Girija Harita Indivar Jaladhi Kokila Lavanga Mallika Nirjhar Pravala');
const phone = () => pick(W('98 99 97 96 95 94 93 91 90 88 87 81 79 77 70 63')) + digits(8);
const account = () => { const [bank, code, n] = pick([['SBI', 'SBIN', 11], ['SBI', 'SBIN', 11], ['HDFC', 'HDFC', 14], ['ICICI', 'ICIC', 12], ['Axis', 'UTIB', 15], ['Canara', 'CNRB', 13], ['Union Bank', 'UBIN', 15]]); return { bank, ifsc: code + '00' + digits(5), no: int(1, 9) + digits(n - 1) }; };
const plate = () => [pick(W('TS TS TS TG AP')), '' + pick(W('07 08 09 10 11 12 13 15 28')), pick([...'EFGH']) + pick([...'ABCDEFGHJKLMNPQRSTUVWXYZ']), int(1, 9) + digits(3)];
const towers = times(22, () => ({ street: pick(STEM) + ' ' + pick(W('Residency Apartments Towers Enclave')), area: pick(AREAS) }));
const address = () => p(.25) ? { ...pick(towers), tag: 'Flat', door: `${int(1, 12)}0${int(1, 9)}` } : { tag: pick(['H.No.', 'H.No.', 'Plot']), door: `${int(1, 18)}-${int(1, 12)}-${int(1, 480)}${p(.2) ? '/' + pick([...'AB12']) : ''}`, street: p(.3) ? `Road No ${int(1, 14)}` : pick(STEM) + ' ' + pick(W('Nagar Colony Street')), area: pick(AREAS) };
const person = (o = {}) => { const woman = o.woman ?? p(.38), m = !o.sur && p(.11);
  return { woman, first: m ? pick(W(woman ? 'Ayesha Fatima Sana Nazia Shabana' : 'Mohammed Imran Abdul Salman Irfan Arif')) : pick(woman ? WOMEN : MEN), sur: m ? pick(W('Khan Ahmed Ali Hussain Shaik Qureshi')) : skew(SUR), phone: phone(), address: address(), account: account(), vehicle: plate(), agent: p(.25) ? pick(['Direct', 'Online', 'Direct']) : skew(AGENTS), age: p(.11) ? int(5, 75) : p(.6) ? int(76, 364) : int(365, 1800), ...o }; };
const used = new Set(), fullName = () => { for (;;) { const n = pick(p(.7) ? MEN : WOMEN) + ' ' + pick(SUR); if (!used.has(n)) { used.add(n); return n; } } };
const AGENTS = times(55, () => `${fullName()} (AG${digits(5)})`), SURVEYORS = times(18, fullName);
const HOSP = shuffle(STEM).map(n => ({ name: n + ' ' + pick(L('Hospital|Hospitals|Multispeciality Hospital|Nursing Home|Medical Centre')), account: account(), phone: phone(), staff: times(int(2, 6), () => 'Dr. ' + fullName()) }));
const GAR = shuffle(STEM).slice(0, 26).map(n => ({ name: n + ' ' + pick(L('Motors|Auto Works|Car Care|Automobiles|Body Shop')), account: account(), phone: phone(), staff: times(int(3, 5), () => skew(SURVEYORS)) }));

// type, weight, low, high, story
const ILL = [
  ['Dengue fever', 10, 25e3, 95e3, '{High grade fever|Fever with chills|C/O fever} for {3-6} days with {vomiting|body pains|headache|abdominal pain}. NS1 positive, platelets {28-95},000. {Treated with IV fluids|Managed conservatively|Platelets monitored daily}.'],
  ['Viral fever', 8, 14e3, 5e4, '{Fever|Acute febrile illness} since {2-6} days with {weakness|cough and cold|poor oral intake|myalgia}. {Given IV fluids and antipyretics|Cultures negative, improved with supportive care}.'],
  ['Typhoid', 5, 22e3, 7e4, '{Continuous|Step-ladder|Persistent} fever for {5-10} days, {Widal positive|blood culture grew S. Typhi|Typhidot positive}. IV {ceftriaxone|antibiotics} given.'],
  ['Acute gastroenteritis', 9, 14e3, 55e3, '{Loose motions and vomiting|Multiple episodes of loose stools|Vomiting and diarrhoea} for {2-4} days{ after outside food| after travel|}, {moderate|severe} dehydration. {IV fluids and antibiotics given|Electrolytes corrected}.'],
  ['Pneumonia', 5, 4e4, 19e4, 'Cough, fever and breathlessness for {3-8} days. X-ray shows {right|left} {lower|middle} zone consolidation. {Oxygen and IV antibiotics|Two days in ICU, then ward}.'],
  ['Cataract', 8, 26e3, 7e4, '{Diminished|Blurred} vision in {right|left} eye for {3-12} months. Phaco with {monofocal|foldable} IOL as day care.'],
  ['Appendicitis', 4, 55e3, 13e4, '{Pain in right lower abdomen|Acute abdominal pain with vomiting} since {8-36} hours. {USG|CT} confirmed appendicitis. Laparoscopic appendicectomy done.'],
  ['Gallstones', 4, 6e4, 14e4, '{Upper abdominal pain after meals|Biliary colic}, USG shows calculi up to {6-18} mm. Lap cholecystectomy done.'],
  ['Kidney stones', 5, 45e3, 125e3, '{Right|Left} flank pain, {7-16} mm {ureteric|renal} calculus. {URSL|RIRS} with DJ stenting.'],
  ['Fracture', 6, 45e3, 22e4, '{Slipped in the bathroom|Fell from two-wheeler|Fell on the stairs|Fell while playing}, fracture of {right|left} {radius|tibia|ankle|clavicle|femur}. {ORIF with plating|Fixation} done.'],
  ['Angioplasty', 3, 17e4, 42e4, '{Chest pain with sweating|Chest pain on exertion}. Angiogram shows {80-99}% block in {LAD|RCA|LCX}. PTCA with {one stent|two stents}.'],
  ['Knee replacement', 2, 19e4, 38e4, 'Osteoarthritis of {right|left} knee for {2-8} years, not relieved by physiotherapy. Total knee replacement done.'],
  ['Urinary infection', 4, 2e4, 65e3, 'Fever with burning urination for {2-6} days. Culture grew {E. coli|Klebsiella}. IV antibiotics given.'],
  ['Hernia', 3, 5e4, 115e3, '{Right inguinal|Left inguinal|Umbilical} swelling for {2-10} months. {Open|Laparoscopic} mesh repair.']];
const CAR = [
  ['Rear-end collision', 10, 12e3, 11e4, '{Stopped at the signal|Slowed in traffic|Braked at a speed breaker} near @ and was hit from behind by {an auto|a car|a bus|a goods van}. {Rear bumper and boot|Tail lamp and bumper|Dickey door and rear panel} damaged.'],
  ['Front collision', 8, 25e3, 22e4, '{Vehicle ahead braked suddenly|A bike came from the wrong side|A lorry turned without signal} at @. {Bonnet, grille and radiator|Front bumper and headlamp|Bumper, condenser and bonnet} damaged.'],
  ['Side impact', 7, 1e4, 85e3, '{An auto|A two-wheeler|A tempo} {brushed|hit} the {left|right} side {while overtaking|at the U-turn} near @. {Both doors|Fender and mirror|Door and quarter panel} dented.'],
  ['Hit while parked', 6, 7e3, 55e3, 'Parked {outside the house|near the market|at the office} in @, {unknown vehicle hit it|found damaged on return}. {Bumper|Left door|Right fender} damaged.'],
  ['Hit divider', 5, 3e4, 24e4, '{To avoid a dog|Avoiding a buffalo|Skidded in rain and|Dazzled by headlights,} hit {the divider|a pole|a tree} near @ {at night|early morning|in the evening}. {Front bumper, radiator and suspension|Bonnet and headlamps|Wheel, lower arm and fender} damaged.'],
  ['Windscreen damage', 4, 6e3, 3e4, '{Stone from a lorry|A falling branch|A cricket ball} cracked the {front|rear} glass near @.'],
  ['Flood damage', .5, 4e4, 26e4, '{Stalled on a waterlogged road|Cellar parking flooded} at @ after heavy rain. {Engine not starting|Water in cabin and electricals}.'],
  ['Theft', .7, 22e4, 55e4, 'Parked overnight at @, {missing in the morning|not found on return}. {FIR lodged|Police informed}.']];
const weighted = a => { let x = R() * a.reduce((t, k) => t + k[1], 0); return a.find(k => (x -= k[1]) < 0) ?? a[0]; };
const story = k => spin(k[4]).replace('@', pick(AREAS)[0]);
const reword = t => t.replace(/\b\d{1,2}\b/g, n => p(.5) ? Math.max(2, +n + pick([-1, 1])) : n).replace(new RegExp(AREAS.map(a => a[0]).join('|')), a => p(.7) ? pick(AREAS)[0] : a);
const all = [], anyLine = () => p(.56) ? 'health' : 'motor';
function claim(who, line, d, o = {}) {
  const H = line === 'health'; d = Math.max(0, Math.min(LAST, d));
  let kind = o.kind ?? weighted(H ? ILL : CAR);
  if (!o.kind && H && kind === ILL[0] && d < 120 && p(.7)) kind = weighted(ILL);
  const at = o.at ?? skew(H ? HOSP : GAR), lag = o.lag ?? (p(.8) ? int(0, 3) : p(.75) ? int(4, 12) : int(13, 40));
  who.start ??= d - lag - who.age;
  const amount = o.amount ?? Math.round(kind[2] * (kind[3] / kind[2]) ** (o.fraud ? R() ** .55 : R() * (p(.04) ? 1.35 : 1)));
  who.si ??= H ? pick([2, 3, 3, 5, 5, 5, 7.5, 10, 15]) * 1e5 : int(50, 260) * 5e3;
  const c = { who, line, d, lag, kind, at, amount: p(.3) ? Math.round(amount / 500) * 500 : amount, pro: skew(at.staff), text: story(kind), phone: who.phone, address: who.address, vehicle: who.vehicle, agent: who.agent,
    account: kind[0] !== 'Theft' && p(o.fraud ? 0 : .42) ? at.account : who.account, ...o };
  if (!o.fraud && c.account === at.account && !o.phone && p(.04)) c.phone = at.phone;
  all.push(c); return c;
}
const spread = (n, span) => { const a = int(0, LAST - span); return times(n, () => a + int(0, span)).sort((x, y) => x - y); };

// Honest claims and their coincidences.
for (let f = 0; f < 62; f++) { // families; some fall ill together
  const head = person(), together = p(.35), kind = pick(ILL.slice(0, 4)), at = skew(HOSP), n = pick([2, 2, 2, 3, 3, 4]);
  spread(n, together ? 7 : int(60, 260)).forEach((d, i) => claim(i ? person({ sur: p(.75) ? head.sur : pick(SUR), address: head.address, phone: p(.7) ? head.phone : phone(), account: p(.75) ? head.account : account(), agent: head.agent, start: head.start, si: head.si }) : head, together || p(.8) ? 'health' : 'motor', d, together ? { kind, at } : {}));
}
for (let i = 0; i < 6; i++) { // courses of treatment
  const who = person({ age: int(500, 2500) }), at = skew(HOSP), a = int(0, 130), cashless = p(.5), base = i % 2 ? int(38e3, 7e4) : int(24e3, 34e3);
  const kind = i % 2 ? ['Chemotherapy', 0, 1, 1, 'Known case of carcinoma {colon|lung|stomach}. Day care chemotherapy as per protocol, tolerated well.'] : ['Dialysis', 0, 1, 1, 'K/C/O CKD stage 5 on maintenance haemodialysis. Sittings for the month.'], text = story(kind);
  times(int(4, 6), j => claim(who, 'health', a + j * (i % 2 ? 21 : 28) + int(0, 2), { kind, at, text, pro: at.staff[0], amount: base + int(0, 2500), account: cashless ? at.account : who.account }));
}
for (let i = 0; i < 8; i++) { const who = person({ age: int(800, 2400) }), at = skew(HOSP); spread(2, 70).forEach((d, j) => claim(who, 'health', d + j * 10, { kind: ILL[5], at, pro: at.staff[0], text: `Cataract ${j ? 'left' : 'right'} eye. Phaco with IOL as day care.` })); }
for (let i = 0; i < 42; i++) { const who = person(), line = p(.7) ? 'motor' : 'health'; spread(p(.15) ? 3 : 2, 250).forEach(d => claim(who, line, d, line === 'motor' ? { kind: weighted(CAR.slice(0, 6)) } : {})); }
for (let i = 0; i < 3; i++) { // fleets
  const firm = person({ firm: pick(STEM) + ' ' + pick(W('Travels Logistics Cabs')) }), at = skew(GAR);
  spread(int(4, 7), 260).forEach(d => claim({ ...firm, vehicle: plate() }, 'motor', d, p(.7) ? { at } : {}));
}
for (let i = 0; i < 2; i++) { const agent = pick(AGENTS), ph = phone(); spread(int(3, 4), 240).forEach(d => claim(person({ agent }), anyLine(), d, { phone: ph })); } // the agent's own number
{ const ph = phone(), start = -int(30, 200); spread(4, 250).forEach(d => claim(person({ agent: 'Corporate', start, si: 3e5 }), 'health', d, { phone: ph })); } // an employer's desk
{ const pg = address(); spread(3, 240).forEach(d => claim(person({ address: pg }), anyLine(), d)); } // a hostel
for (let i = 0; i < 4; i++) { const v = plate(), kind = () => weighted(CAR.slice(0, 6)); claim(person({ vehicle: v }), 'motor', int(0, 80), { kind: kind() }); claim(person({ vehicle: v, age: int(20, 70) }), 'motor', int(190, LAST), { kind: kind() }); } // a car is sold
for (let i = 0; i < 4; i++) { const o = i ? { address: address() } : { phone: phone() }; claim(person(o), anyLine(), int(0, 70)); claim(person(o), anyLine(), int(190, LAST)); } // new tenant, reissued number
{ const d = int(125, 205); times(16, () => claim(person(), 'motor', d + int(0, 4), { kind: CAR[6] })); } // one storm

// Rings.
const soft = line => line === 'health' ? pick([...ILL.slice(0, 4), ILL[12], ILL[9]]) : pick([CAR[0], CAR[1], CAR[3], CAR[4], CAR[4]]);
const crook = (young, o) => person({ ...(p(young) ? { age: int(18, 95) } : {}), ...o });
const small = line => pick((line === 'health' ? HOSP : GAR).slice(10));
const RINGS = {
  account(add, line) { const a = account(), b = account(), at = small(line), agent = pick(AGENTS); return (d, i) => add(crook(.35, p(.4) ? { agent } : {}), d, { account: i > 3 && p(.5) ? b : p(.9) ? a : account(), ...(p(.45) ? { at } : {}) }); },
  tout(add, line) { const ph = phone(), at = small(line), agent = pick(AGENTS); return d => add(crook(.45, p(.7) ? { agent } : {}), d, { phone: p(.85) ? ph : phone(), ...(p(.6) ? { at, pro: at.staff[0] } : {}) }); },
  vehicle(add) { const vehicle = plate(), kind = soft('motor'), text = story(kind), at = small('motor'), ph = phone(), amount = int(7e4, 17e4); return d => add(crook(.7, { vehicle, ...(p(.35) ? { phone: ph } : {}) }), d, { kind, text: p(.5) ? reword(text) : story(kind), amount: Math.round(amount * (.85 + R() * .3)), ...(p(.5) ? { at } : {}) }); },
  provider(add, line) { const at = small(line), kind = soft(line), text = story(kind), agent = pick(AGENTS), ph = phone(), a = account(), pro = pick(at.staff); return d => add(crook(.55, p(.7) ? { agent } : {}), d, { at, pro: p(.9) ? pro : pick(at.staff), ...(p(.75) ? { kind, text: reword(text) } : {}), ...(p(.3) ? { phone: ph } : {}), ...(p(.35) ? { account: a } : p(.3) ? { account: at.account } : {}) }); },
  drop(add) { const a = address(), agent = pick(AGENTS), phones = times(2, phone), acs = times(2, account); return d => add(crook(.6, { agent, ...(p(.85) ? { address: a } : {}), ...(p(.5) ? { phone: pick(phones) } : {}), ...(p(.5) ? { account: pick(acs) } : {}) }), d); },
  chain(add, line) { const seen = [], at = small(line); return d => { const who = crook(.4); if (seen.length) for (const k of shuffle(W('phone account account address')).slice(0, p(.5) ? 2 : 1)) who[k] = pick(seen.slice(-2))[k]; seen.push(who); add(who, d, p(.4) ? { at } : {}); }; },
  aliases(add) { const a = account(), ph = phone(), home = address(); return d => add(crook(.6, { ...(p(.85) ? { account: a } : {}), ...(p(.7) ? { phone: ph } : {}), ...(p(.4) ? { address: home } : {}) }), d); } };
const sizes = shuffle([int(10, 13), int(8, 10), int(7, 9), int(6, 8), int(5, 7), int(5, 6), int(4, 5), int(3, 4), int(2, 3)]), labels = shuffle(times(9, i => 'R' + (i + 1)));
[...Object.keys(RINGS), 'account', pick(W('provider tout chain'))].forEach((k, r) => {
  const line = k === 'vehicle' ? 'motor' : anyLine(), n = k === 'vehicle' ? Math.min(5, sizes[r]) : sizes[r], mixed = k === 'aliases' || k === 'drop';
  const add = (who, d, o = {}) => { const l = mixed && p(.3) ? anyLine() : line; claim(who, l, d, { fraud: true, ring: labels[r], kind: soft(l), ...(p(.2) ? { lag: int(5, 25) } : {}), ...o }); };
  spread(n, p(.3) ? int(25, 60) : int(80, 210)).forEach(RINGS[k](add, line));
});
// Lone frauds: some show a sign, some none.
times(int(16, 20), () => { const line = anyLine(), t = int(0, 3), o = { fraud: true };
  if (t === 0) o.kind = line === 'health' ? pick([ILL[7], ILL[8], ILL[10], ILL[11]]) : pick([CAR[1], CAR[4], CAR[7]]);
  if (t === 1) o.lag = int(12, 45);
  const c = claim(person(t === 0 ? { age: int(3, 45) } : {}), line, day(), o);
  if (t === 2) c.amount = Math.round(c.amount * (1.4 + R() * .8));
});
for (const n = int(1470, 1530); all.length < n;) claim(person(), anyLine(), day());

// As clerks type it.
const slip = x => { const i = int(2, x.length - 2); return x.slice(0, i) + x[i + 1] + x[i] + x.slice(i + 2); };
const cased = x => p(.12) ? x.toUpperCase() : p(.03) ? x.toLowerCase() : x;
const gap = (absent, holder, list, f) => p(absent) ? undefined : p(holder) ? pick(list) : f();
const tPhone = x => gap(.03, .018, L('9999999999|9999999999|0000000000|NA|1234567890|-|not given'), () => { if (p(.035)) return pick(['XXXXXX' + x.slice(6), '******' + x.slice(6), x.slice(0, 2) + 'XXXXXX' + x.slice(8)]); if (p(.01)) x = slip(x); return pick([x, x, x, x, '+91' + x, '+91 ' + x.slice(0, 5) + ' ' + x.slice(5), '0' + x, x.slice(0, 5) + '-' + x.slice(5), '+91-' + x, '91' + x]); });
const tAccount = a => gap(.035, .015, L('NA|N/A|000000000000|To be provided|Cheque|-'), () => { const x = p(.007) ? slip(a.no) : a.no; if (p(.055)) return pick(['X'.repeat(x.length - 4), '****', a.bank + ' XXXX']) + x.slice(-4); return pick([x, x, x, x, x, x, x.replace(/(.{4})(?=.)/g, '$1 '), 'A/c ' + x, `${a.bank} ${x}`, `${x} / ${a.ifsc}`]); });
const tAddress = a => gap(.04, .018, L('Hyderabad|NA|Same as policy|As per KYC'), () => { if (p(.02)) return a.area[0] + ', Hyderabad'; let t = [pick([a.tag + ' ', a.tag + ' ', '', '#']) + a.door, a.street, a.area[0], pick(L('Hyderabad|Hyderabad|Hyd'))].join(p(.85) ? ', ' : ' ') + pick(['', ' ' + a.area[1], ' - ' + a.area[1]]); if (p(.25)) t = t.replace('Road', 'Rd').replace('Apartments', 'Apts').replace('Street', 'St').replace('Colony', 'Col.'); return cased(t); });
const tName = w => cased(w.firm ? pick(['', '', 'M/s ']) + w.firm : p(.78) ? `${w.first} ${w.sur}` : pick([`${w.sur[0]}. ${w.first}`, `${w.sur} ${w.first}`, `${w.woman ? pick(['Smt.', 'Ms']) : pick(['Mr.', 'Sri'])} ${w.first} ${w.sur}`, `${w.first.replace('th', 't').replace('ee', 'i').replace('Mohammed', 'Md.')} ${w.sur}`]));
const FILLER = { health: L('Discharged in stable condition.|Advised review after one week.|Bills and reports enclosed.|Admitted through casualty.|No past history.'), motor: L('No injuries.|Vehicle towed to the workshop.|Insured was driving.|No third party loss.|Photos submitted.') };
const STOCK = { health: 'Admitted for treatment as per discharge summary.', motor: 'Accidental damage as per claim form and estimate.' };
let serial = int(1e4, 6e4);
console.error('Synthetic data: no real person, firm or claim.');
process.stdout.write(shuffle(all).sort((a, b) => a.d - b.d).map(c => {
  const H = c.line === 'health', start = Math.min(c.who.start, c.d - c.lag - 1);
  const decision = c.fraud ? (p(c.ring ? .76 : .68) ? 'fraud' : p(.2) ? 'cleared' : 'approved') : p(c.d - start < 75 || c.amount > 2e5 ? .2 : .05) ? 'cleared' : 'approved';
  return JSON.stringify({ claimNumber: `SYN-${H ? 'H' : 'M'}-${serial += int(1, 9)}`, line: c.line, intimatedOn: date(c.d), incidentOn: p(.015) ? undefined : date(c.d - c.lag), policyStart: p(.025) ? undefined : date(start),
    claimedAmount: Math.min(c.amount, c.who.si), sumInsured: p(.03) ? undefined : c.who.si,
    claimant: { name: tName(c.who), phone: tPhone(c.phone), address: tAddress(c.address) }, payeeAccount: tAccount(c.account),
    vehicle: H ? undefined : gap(.015, .015, L('NEW|Applied for|TR|NA'), () => { const v = c.vehicle.join(pick(['', '', ' ', '-'])); return p(.06) ? v.toLowerCase() : v; }),
    provider: gap(.015, 0, [], () => cased(c.at.name + (p(.1) ? pick([', Hyderabad', ' Pvt Ltd']) : ''))),
    professional: gap(.06, .015, H ? ['Duty doctor', 'NA'] : ['In-house', 'NA'], () => cased(p(.25) ? c.pro.replace('Dr. ', pick(['Dr ', 'Dr.', ''])) : c.pro)),
    agent: gap(.05, 0, [], () => cased(p(.1) ? c.agent.replace(/ \(.*/, '') : c.agent)), incidentType: p(.02) ? undefined : cased(c.kind[0]),
    narrative: gap(.02, .04, [STOCK[c.line]], () => c.text + (p(.45) ? ' ' + pick(FILLER[c.line]) : '')),
    verdict: { decision, closedOn: date(c.d + (decision === 'approved' ? int(10, 38) : int(21, 75))) }, truth: c.fraud ? 'fraud' : 'genuine', ring: c.ring });
}).join('\n') + '\n');
