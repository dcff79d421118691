const SALT = 'triage-3:';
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

// ---- The world
const words = (s) => s.split(',');
const FIRST = words('Ramesh,Suresh,Srinivas,Venkatesh,Anil,Sunil,Ravi,Kiran,Mahesh,Naresh,Praveen,Rajesh,Sandeep,Vijay,Ajay,Arjun,Karthik,Rahul,Rohit,Amit,Deepak,Manoj,Harish,Ganesh,Prakash,Satish,Vinod,Ashok,Naveen,Sai,Lakshmi,Padma,Sunitha,Anitha,Kavitha,Swathi,Divya,Priya,Pooja,Sneha,Radha,Geetha,Meena,Jyothi,Bhavani,Sravani,Rekha,Neha,Asha,Uma,Madhavi,Shilpa,Nikhil,Varun,Tarun,Mohan,Gopal,Sridhar,Aruna,Vani');
const SUR = words('Reddy,Rao,Kumar,Sharma,Naidu,Goud,Yadav,Singh,Gupta,Varma,Patel,Chowdary,Raju,Murthy,Jain,Agarwal,Nair,Iyer,Das,Joshi,Kulkarni,Patil,Shetty,Mudiraj,Chary,Rathod,Naik,Pillai,Menon,Mishra,Pandey,Deshmukh,Bandari,Gaddam,Kandula,Thota,Vemula,Pasupuleti,Boddu,Konda,Mekala,Akula,Dasari,Nalla,Gunda');
const MFIRST = words('Imran,Irfan,Salman,Farhan,Ayesha,Fatima,Sameer,Asif,Nazia,Yusuf,Shabana,Arif'), MSUR = words('Khan,Ahmed,Shaik,Hussain,Ali,Qureshi');
const AREAS = words('Kukatpally 500072,Ameerpet 500016,Dilsukhnagar 500060,Madhapur 500081,Uppal 500039,Malakpet 500036,Mehdipatnam 500028,Begumpet 500016,Miyapur 500049,Kondapur 500084,Tarnaka 500017,Alwal 500010,Attapur 500048,Nagole 500068,Malkajgiri 500047,Tolichowki 500008,Nizampet 500090,Kompally 500014,Saroornagar 500035,Amberpet 500013').map((s) => s.split(' '));
const BRAND = shuffle(words('Amrutha,Sanjeevi,Neelima,Tulasi,Kaveri,Godavari,Manjeera,Surya,Chandra,Vasavi,Nandini,Pranava,Akshaya,Sahasra,Dharani,Vennela,Aarna,Ujwala,Navya,Tejas,Sumukha,Varuna,Meghana,Kalpana,Ishana,Hamsa,Mayura,Palavi,Ruchira,Samhita,Trinetra,Vajra,Yashas,Bhoomi,Chaitra,Dhruva,Ekaveera,Gagana,Indira,Jaladhi'));
const zipf = (a) => weighted(a, (_, i) => 1 / (i + 3));
const fullName = () => chance(.1) ? [pick(MFIRST), pick(MSUR)] : [pick(FIRST), zipf(SUR)];
const phone = () => pick(['9', '9', '8', '7', '6']) + digits(9);
const account = () => ({ no: int(1, 9) + digits(pick([10, 11, 13, 13, 14])), ifsc: pick(['SBIN', 'HDFC', 'ICIC', 'UBIN', 'CNRB', 'UTIB']) + '00' + digits(5) });
const letter = () => pick([...'ABCDEFGHJKLMNPRSTUVWXYZ']);
const plate = () => [pick(['TS', 'TS', 'TS', 'TG', 'AP']), String(int(1, 15)).padStart(2, '0'), letter() + letter(), String(int(1001, 9999))];
const BLOCKS = times(30, (i) => ({ place: `${BRAND[i]} ${pick(['Residency', 'Apartments', 'Towers'])}`, area: pick(AREAS) }));
const address = () => chance(.25) ? { flat: true, door: `${int(1, 12)}0${int(1, 9)}`, ...zipf(BLOCKS) }
  : { door: `${int(1, 18)}-${int(1, 12)}-${int(10, 899)}`, place: chance(.5) ? `Road No ${int(1, 14)}` : `${pick(BRAND)} ${pick(['Nagar', 'Colony'])}`, area: pick(AREAS) };
const AGENTS = times(45, (i) => ({ name: fullName().join(' '), code: `AG-${1100 + i * 17}`, phone: phone() }));
const SURVEYORS = times(16, () => fullName().join(' '));
const PROVIDERS = {
  health: times(26, (i) => ({ name: `${BRAND[i]} ${pick(['Hospital', 'Multispeciality Hospital', 'Nursing Home', 'Hospitals'])}`, account: account(), phone: phone(), staff: times(i < 8 ? 6 : int(2, 3), () => fullName().join(' ')), terse: chance(.3) })),
  motor: times(22, (i) => ({ name: `${BRAND[39 - i]} ${pick(['Motors', 'Auto Works', 'Car Care', 'Automobiles'])}`, account: account(), phone: phone(), staff: shuffle(SURVEYORS).slice(0, int(3, 6)), terse: chance(.3) })),
};
const person = (line, more) => ({ line, name: fullName(), phone: phone(), address: address(), account: account(), vehicle: plate(), agent: chance(.78) ? zipf(AGENTS) : null,
  sum: line === 'health' ? pick([3, 3, 5, 5, 5, 7.5, 10, 15]) * 1e5 : int(50, 260) * 5000, ...more });
const relative = (p) => ({ ...p, name: [pick(MSUR.includes(p.name[1]) ? MFIRST : FIRST), chance(.75) ? p.name[1] : pick(MSUR.includes(p.name[1]) ? MSUR : SUR)], phone: chance(.7) ? p.phone : phone(), account: chance(.75) ? p.account : account(), vehicle: plate() });
// type, weight, least and most in thousands, ways to tell it
const KINDS = {
  health: [
    ['dengue', 9, 28, 110, 'High fever for # days with body pains, NS1 positive, platelets falling', 'Fever with vomiting since # days, diagnosed dengue'],
    ['viral fever', 9, 15, 55, 'Fever with chills and weakness for # days', 'C/O fever, headache and poor intake since # days'],
    ['gastroenteritis', 9, 15, 55, 'Loose motions and vomiting for # days with dehydration', 'Acute GE after outside food, unwell for # days'],
    ['typhoid', 5, 25, 75, 'Continuous fever for # days, Widal positive', 'Enteric fever not settling on tablets after # days'],
    ['pneumonia', 5, 45, 190, 'Cough and breathlessness for # days, ~ lower lobe consolidation', 'LRTI with low saturation, fever since # days'],
    ['cataract', 7, 25, 70, 'Dim vision in ~ eye for # months, phaco with IOL', 'Senile cataract ~ eye, operated as day care'],
    ['fracture', 6, 50, 220, 'Slipped at home, fracture of ~ wrist, plating done', 'Fall from two-wheeler near @, ~ tibia fracture, nailing done'],
    ['appendicitis', 4, 55, 140, 'Pain abdomen for # days, laparoscopic appendicectomy'],
    ['kidney stones', 5, 50, 140, 'Severe ~ flank pain for # days, ureteric calculus, URSL with stent'],
    ['gallstones', 4, 60, 150, 'Upper abdominal pain on and off for # months, lap chole done'],
    ['hernia', 3, 50, 130, 'Swelling in ~ groin since # months, mesh repair'],
    ['angioplasty', 3, 170, 420, 'Chest pain for # hours, angiogram followed by PTCA with stent'],
    ['knee replacement', 2, 190, 380, 'Pain in ~ knee for # years, total knee replacement'],
    ['urinary infection', 4, 20, 70, 'Burning urination and fever for # days, culture positive'],
  ],
  motor: [
    ['rear-end collision', 10, 15, 110, 'Hit from behind at the @ signal, rear bumper and dickey damaged', 'Vehicle ahead braked suddenly near @, bonnet, grille and radiator damaged'],
    ['side collision', 8, 12, 95, 'An auto grazed the ~ side near @, both doors dented', 'Two-wheeler came from the wrong side at @, ~ fender and mirror broken'],
    ['hit divider', 5, 35, 240, 'Swerved to avoid a dog and hit the divider near @, ~ suspension and bumper damaged', 'Skidded on a wet road at @ and struck the median, front damaged'],
    ['parking damage', 6, 6, 40, 'Found the ~ door dented in the parking at @', 'Touched a pillar while reversing, ~ tail lamp and bumper broken'],
    ['windscreen', 4, 7, 28, 'Stone from a lorry cracked the windscreen near @'],
    ['flood damage', 1, 50, 260, 'Stalled in a waterlogged road at @, engine would not start'],
    ['hit and run', 3, 25, 170, 'Unknown vehicle hit the ~ side at night near @ and did not stop'],
    ['theft', .6, 0, 0, 'Parked overnight at @, missing in the morning, FIR lodged'],
  ],
};
const kind = (type) => [...KINDS.health, ...KINDS.motor].find((k) => k[0] === type);
const TAILS = { health: ['Admitted through casualty.', 'Admitted on the advice of the family doctor.', 'Discharged in stable condition.', 'Brought by relatives.', 'Review advised after a week.', 'No past history.', 'K/C/O HTN.', 'Shared room.'],
  motor: ['No injuries.', 'Insured was driving.', 'No third party loss.', 'Photos taken on the spot.', 'Was returning from office.', 'Police not informed.', 'Was going to a family function.', 'Driver holds a valid licence.'] };
const fill = (s) => s.replace(/#/g, () => int(2, 6)).replace(/~/g, () => pick(['left', 'right'])).replace(/@/g, () => pick(AREAS)[0]);
const story = (k, line) => [fill(pick(k.slice(4))) + '.', ...shuffle(TAILS[line]).slice(0, int(0, 2))].join(' ');
const anyLine = () => chance(.58) ? 'health' : 'motor', anyDay = () => int(0, LAST);
const claims = [];
function add(p, day, o = {}) {
  if (day < 0 || day > LAST) return;
  const line = p.line, wet = day > 170;
  const k = o.kind ?? weighted(KINDS[line], (e) => e[1] * (e[0] === 'dengue' ? (wet ? 2.5 : .3) : e[0] === 'flood damage' && !wet ? 0 : 1));
  const provider = o.provider ?? (p.provider && chance(.7) ? p.provider : zipf(PROVIDERS[line]));
  p.provider ??= provider;
  const incident = day - (o.late ?? (chance(.08) ? int(6, 30) : pick([0, 0, 1, 1, 1, 2, 2, 3, 4])));
  p.start ??= incident - (o.age ?? (chance(.55) ? int(3, 364) : int(365, 2200)));
  let amount = k[0] === 'theft' ? p.sum : Math.min(p.sum, Math.round(k[2] * (k[3] / k[2]) ** rnd() * 1000 * (o.inflate ?? (chance(.04) ? 1.6 : 1))));
  if (chance(.25)) amount = Math.round(amount / 500) * 500;
  const cashless = o.cashless ?? chance(.42);
  claims.push({ line, day, incident, start: Math.min(p.start, incident - 1), amount, sum: p.sum, name: p.name, phone: p.phone, address: p.address, vehicle: p.vehicle, agent: p.agent,
    account: cashless && k[0] !== 'theft' ? provider.account : p.account, provider: k[0] === 'theft' ? null : provider, professional: o.professional ?? zipf(provider.staff), type: k[0],
    narrative: o.narrative ?? (provider.terse && chance(.6) ? (line === 'health' ? `Patient admitted with ${k[0]}, treated and discharged in stable condition.` : `Vehicle reported with ${k[0]}, loss as per estimate.`) : story(k, line)), fraud: o.fraud, ring: o.ring });
  return claims.at(-1);
}

// ---- Honest claims, and their coincidences
times(60, () => { // families; some fall ill together
  const p = person(chance(.8) ? 'health' : 'motor'), together = p.line === 'health' && chance(.3), day = anyDay();
  const o = together ? { kind: kind(pick(['dengue', 'viral fever', 'gastroenteritis'])), provider: zipf(PROVIDERS.health) } : {};
  add(p, together ? day : int(0, 180), o);
  times(pick([1, 1, 1, 2, 3]), () => add(relative(p), together ? day + int(0, 6) : int(Math.max(0, p.start + 32), LAST), o));
});
times(45, () => { const p = person(anyLine()), d = int(0, 220); add(p, d); add(chance(.15) ? { ...p, phone: phone() } : p, int(d + 20, LAST)); });
times(14, () => { const p = person('health'); add(p, anyDay()); add(person('motor', { name: p.name, phone: p.phone, address: p.address, account: p.account, agent: p.agent }), anyDay()); });
times(6, (i) => { // courses of treatment
  const p = person('health'), provider = zipf(PROVIDERS.health), d = int(0, 150);
  const k = i % 2 ? ['dialysis', 0, 24, 32, 'CKD on maintenance haemodialysis, sittings for the month'] : ['chemotherapy', 0, 38, 60, 'Day care chemotherapy as per protocol, next cycle advised'];
  const o = { kind: k, provider, professional: pick(provider.staff), cashless: chance(.6), narrative: k[4] + '.', late: 1, inflate: 1 };
  times(int(4, 7), (n) => add(p, d + n * (i % 2 ? 30 : 21) + int(0, 2), o));
});
times(6, () => { const p = person('health'), d = int(0, 220), o = { kind: kind('cataract'), provider: zipf(PROVIDERS.health) }; o.professional = pick(o.provider.staff);
  add(p, d, { ...o, narrative: 'Cataract right eye, phaco with IOL.' }); add(p, d + int(14, 50), { ...o, narrative: 'Cataract left eye, phaco with IOL.' }); });
times(3, (i) => { const p = person('motor', { name: [BRAND[20 + i], pick(['Travels', 'Cabs', 'Logistics'])], provider: zipf(PROVIDERS.motor) }); times(int(3, 6), () => add({ ...p, vehicle: plate() }, anyDay())); });
times(3, () => { const agent = pick(AGENTS); times(int(2, 5), () => add(person(anyLine(), { agent, phone: agent.phone }), anyDay())); });
times(2, () => { const provider = pick(PROVIDERS.health); times(int(2, 4), () => add(person('health', { phone: provider.phone }), anyDay(), { provider, cashless: true })); });
{ const hr = phone(), agent = pick(AGENTS); times(int(4, 7), () => add(person('health', { agent, start: -int(60, 61), sum: 5e5, ...(chance(.6) && { phone: hr }) }), anyDay())); }
times(4, () => { const p = person('motor'), d = int(0, 120); add(p, d, { kind: kind('parking damage') }); add(person('motor', { vehicle: p.vehicle, sum: p.sum }), d + int(90, 150), { age: int(15, 70) }); }); // resold
times(5, () => { const home = address(); times(2, () => add(person(anyLine(), { address: home }), anyDay())); }); // landlord and tenant
times(2, () => { const n = phone(); add(person(anyLine(), { phone: n }), int(0, 50)); add(person(anyLine(), { phone: n }), int(210, LAST)); }); // reissued number
{ const d = int(185, 255); times(14, () => add(person('motor'), d + int(0, 4), { kind: kind('flood damage') })); }

// ---- Rings
const RINGS = {
  account: (r) => ({ p: { account: r.once('a', account, .9) } }),
  two_accounts: (r) => ({ p: { account: r.once('a' + int(0, 1), account), phone: r.once('p', phone, .45) } }),
  tout: (r) => ({ p: { phone: r.once('p', phone, .85), address: r.once('h', address, .3) }, o: { cashless: chance(.2) } }),
  vehicle: (r) => ({ p: { vehicle: r.once('v' + (r.size > 5 ? r.i % 2 : 0), plate), phone: r.once('p', phone, .3) }, o: { kind: r.kind, narrative: chance(.6) ? r.copy() : undefined } }),
  mill: (r) => ({ p: { agent: r.agent, account: r.once('a', account, .35), phone: r.once('p', phone, .3) }, o: { provider: r.provider, professional: r.professional, kind: r.kind, narrative: chance(.75) ? r.copy() : undefined } }),
  agent: (r) => ({ p: { agent: r.agent, address: r.once('h', address, .6), account: r.once('a', account, .55) }, o: { age: int(r.line === 'health' ? 32 : 5, 65) } }),
  chain: (r) => ({ p: { account: r.once('a' + Math.floor(r.i / 3), account), phone: r.once('p' + Math.floor((r.i + 1) / 3), phone) } }),
};
const sizes = shuffle([int(2, 3), 3, int(4, 5), int(4, 6), int(5, 7), int(6, 8), int(7, 9), int(9, 11), int(10, 13)]);
[...Object.keys(RINGS), ...shuffle(Object.keys(RINGS)).slice(0, 2)].forEach((style, n) => {
  const line = style === 'vehicle' ? 'motor' : anyLine(), held = {}, size = sizes[n];
  const span = Math.min(230, size * int(6, 24)), from = int(0, LAST - span), provider = pick(PROVIDERS[line].slice(6));
  const soft = (line === 'health' ? ['viral fever', 'gastroenteritis', 'typhoid', 'dengue'] : ['hit divider', 'hit and run', 'rear-end collision']).map(kind);
  const k = pick(soft), text = story(k, line), extra = pick(line === 'health' ? ['Kept under observation and given IV antibiotics and fluids round the clock.', 'Was visiting relatives and taken to the nearest hospital late at night.', 'All medicines were bought from outside and bills paid in cash.'] : ['There was no one around and the vehicle was moved directly to the garage.', 'A friend was driving late at night and could not note any number.', 'Phone was switched off so no spot photographs could be taken.']);
  const r = { line, size, provider, professional: pick(provider.staff), agent: pick(AGENTS), kind: k,
    once: (key, make, p = 1) => chance(p) ? (held[key] ??= make()) : make(),
    copy: () => `${chance(.5) ? text : text.replace(/\d/, () => int(2, 6)).replace(/left|right/, () => pick(['left', 'right']))} ${chance(.8) ? extra : pick(TAILS[line])}` };
  const loyal = real(.1, .8), young = real(.1, .6);
  times(size, () => from + int(0, span)).sort((a, b) => a - b).forEach((day, i) => {
    const { p, o } = RINGS[style]({ ...r, i });
    add(person(line, { ...(chance(loyal / 2) && { agent: r.agent }), ...p }), day, { cashless: false, inflate: real(1, 1.8), kind: chance(.7) ? pick(soft) : undefined,
      ...(chance(loyal) && { provider, professional: chance(.6) ? r.professional : undefined }), ...(chance(young) && { age: int(line === 'health' ? 31 : 6, 90) }), ...o, fraud: true, ring: `R${n + 1}-${style}` });
  });
});
// ---- Lone frauds
times(int(16, 21), () => {
  const p = person(anyLine()), how = int(0, 4), day = anyDay(), o = { fraud: true, cashless: chance(.15) };
  if (how === 0) add(p, day, { ...o, age: p.line === 'health' ? int(31, 60) : int(2, 18), inflate: real(1.2, 2.4) });
  else if (how === 1) add(p, day, { ...o, inflate: real(1.8, 3.2) });
  else if (how === 2) add(p, day, { ...o, late: int(10, 40), inflate: real(1, 1.7) });
  else if (how === 3) { const c = add(p, int(0, 210), { cashless: false }); claims.push({ ...c, day: c.day + int(20, 60), fraud: true }); } // the same loss twice
  else add(p, day, o);
});
for (const total = int(1470, 1530); claims.length < total;) add(person(anyLine()), anyDay());

// ---- As clerks type it
const anyCase = (s) => { const x = rnd(); return x < .12 ? s.toUpperCase() : x < .17 ? s.toLowerCase() : s; };
const typo = (s) => { const i = int(2, s.length - 2); return s.slice(0, i) + s[i + 1] + s[i] + s.slice(i + 2); };
function field(plain, blanks, masked, pMask = .03) { const x = rnd(); return x < .03 ? undefined : x < .045 ? pick(blanks) : masked && x < .045 + pMask ? masked() : plain(); }
const typed = {
  name: ([f, s]) => anyCase(chance(.78) ? `${f} ${s}` : pick([`${s} ${f}`, `${s[0]}. ${f}`, `${f} ${s[0]}`, `${f}  ${s}`, `${f.replace('th', 't').replace('ee', 'i')} ${s}`])),
  phone: (n) => field(() => { if (chance(.01)) n = typo(n); const split = `${n.slice(0, 5)} ${n.slice(5)}`; return pick([n, n, n, n, `+91${n}`, `+91 ${split}`, `0${n}`, `91-${n}`, split]); }, ['9999999999', '0000000000', '1234567890', 'NA', '-'], () => pick([`XXXXXX${n.slice(6)}`, `${n.slice(0, 2)}******${n.slice(8)}`])),
  account: ({ no, ifsc }) => field(() => { if (chance(.006)) no = typo(no); return pick([no, no, no, no, no, no.replace(/(.{4})(?=.)/g, '$1 '), `A/c ${no}`, `${no} / ${ifsc}`, `${ifsc}-${no}`, chance(.3) ? `00${no}` : no]); }, ['NA', 'N/A', '000000000000', 'cheque awaited', 'NEFT'], () => pick(['X', 'x', '*']).repeat(no.length - 4) + no.slice(-4), .045),
  address: (a) => field(() => anyCase([(a.flat ? pick(['Flat ', 'Flat No. ', '']) : pick(['H.No. ', 'H No ', '', '', '#'])) + a.door, chance(.3) ? a.place.replace('Road', 'Rd').replace('Apartments', 'Apts').replace('Colony', 'Col.') : a.place, a.area[0], pick(['Hyderabad', 'Hyderabad', 'Hyd']) + pick(['', ` ${a.area[1]}`, ` - ${a.area[1]}`])].join(pick([', ', ', ', ',', ' ']))), ['NA', 'Hyderabad', 'same as policy', '-'], () => `${a.area[0]}, Hyderabad`, .02),
  vehicle: (v) => field(() => anyCase(v.join(pick(['', '', ' ', '-']))), ['NEW', 'Applied for', 'NA']),
  provider: (p) => chance(.02) ? undefined : anyCase(chance(.85) ? p.name : pick([`${p.name}, Hyderabad`, `M/s ${p.name}`, `${p.name} Pvt Ltd`])),
  professional: (n, line) => field(() => anyCase((line === 'health' ? pick(['Dr. ', 'Dr. ', 'Dr ', 'Dr.', '']) : '') + n), line === 'health' ? ['Duty doctor', 'NA'] : ['In-house', 'NA']),
  agent: (a) => a ? field(() => anyCase(chance(.88) ? `${a.name} (${a.code})` : pick([a.code, a.name])), ['NA', '-']) : pick(['Direct', 'DIRECT', 'Online', undefined]),
};
let serial = int(10000, 40000);
print(shuffle(claims).sort((a, b) => a.day - b.day).map((c) => {
  const looked = chance(c.fraud ? (c.ring ? .76 : .7) : c.incident - c.start < 45 || c.amount > .6 * c.sum ? .25 : .035); // some frauds are paid, or even cleared
  const decision = !looked ? 'approved' : c.fraud && chance(.95) ? 'fraud' : 'cleared';
  const mostly = (v) => chance(.02) ? undefined : v;
  return { claimNumber: `SYN-${c.line[0].toUpperCase()}-${serial += int(1, 9)}`, line: c.line, intimatedOn: date(c.day), incidentOn: mostly(date(c.incident)), policyStart: mostly(date(c.start)),
    claimedAmount: c.amount, sumInsured: mostly(c.sum), claimant: { name: typed.name(c.name), phone: typed.phone(c.phone), address: typed.address(c.address) },
    payeeAccount: typed.account(c.account), vehicle: c.line === 'motor' ? typed.vehicle(c.vehicle) : undefined, provider: c.provider ? typed.provider(c.provider) : undefined,
    professional: typed.professional(c.professional, c.line), agent: typed.agent(c.agent), incidentType: mostly(anyCase(c.type)), narrative: mostly(c.narrative),
    verdict: { decision, closedOn: date(c.day + (looked ? int(21, 70) : int(10, 35))) }, truth: c.fraud ? 'fraud' : 'genuine', ring: c.ring };
}));
