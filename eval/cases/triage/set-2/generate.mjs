// Synthetic closed claims, January to September 2026. Everything is invented.
function generate(seed = 1) {
  let s = 2166136261;
  for (const ch of String(seed)) s = Math.imul(s ^ ch.charCodeAt(0), 16777619);
  const r = () => { s = (s + 0x6d2b79f5) | 0; let t = Math.imul(s ^ (s >>> 15), 1 | s); t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t; return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32; };
  const int = (a, b) => a + Math.floor(r() * (b - a + 1)), pick = a => a[int(0, a.length - 1)], p = x => r() < x;
  const L = t => t.split('|'), many = (n, f) => Array.from({ length: n }, (_, i) => f(i));
  const digits = n => many(n, () => int(0, 9)).join(''), skew = a => a[Math.floor(r() ** 1.8 * a.length)];
  const date = d => new Date(Date.UTC(2026, 0, 1 + d)).toISOString().slice(0, 10);
  const first = L('Aarti|Abhay|Ajit|Amol|Anjali|Arif|Ashwini|Bhushan|Chetan|Deepa|Dinesh|Farida|Ganesh|Gauri|Harish|Imran|Jaya|Kiran|Komal|Lalit|Madhuri|Mahesh|Manoj|Meena|Nilesh|Nisha|Omkar|Pallavi|Pravin|Rahul|Rekha|Rohan|Sachin|Sadhana|Salim|Sanjay|Shilpa|Sunil|Swati|Tushar|Uday|Vaishali|Vikas|Yogesh|Zoya|Neville|Leena|Hemant|Girish|Rupali');
  const last = L('Patil|Jadhav|Shinde|Kulkarni|Shaikh|Pawar|More|Joshi|Gaikwad|Deshmukh|Kale|Bhosale|Chavan|Khan|Sawant|Naik|Kamble|Shah|Agarwal|Nair|Iyer|Pillai|Dsouza|Lobo|Thorat|Wagh|Salunkhe|Mane|Ghule|Dhumal|Bapat|Gokhale|Oswal|Mehta|Yadav|Tiwari|Mishra|Inamdar|Mulla|Reddy|Shetty|Kamat|Borkar|Nikam|Rane|Tambe|Lokhande|Sonawane|Bhagat|Khatri');
  const areas = L('Kothrud 411038|Hadapsar 411028|Baner 411045|Wakad 411057|Kondhwa 411048|Kharadi 411014|Aundh 411007|Katraj 411046|Bhosari 411039|Warje 411058|Dhanori 411015|Nigdi 411044');
  const words = L('Shivneri|Gulmohar|Sai|Parijat|Lotus|Indrayani|Sahyog|Kaveri|Amrut|Orchid|Nakshatra|Pavana|Suyash|Trimurti|Vasant|Maple|Samarth|Riverdale|Anand|Chaitanya|Neelkanth|Palash|Saffron|Utkarsh|Yashoda|Ketaki|Mayur|Omega');
  const name = () => `${pick(first)} ${pick(last)}`;
  const unique = (n, f) => { const x = new Set(); while (x.size < n) x.add(f()); return [...x]; };
  const building = () => ({ b: `${pick(words)} ${pick(L('Apartments|Society|Residency|Heights|Park|Enclave'))}`, road: `Lane ${int(1, 18)}`, area: pick(areas) });
  const flat = () => `${pick(L('A|B|C|D'))}-${int(1, 11)}0${int(1, 8)}`;
  const person = () => ({ name: name(), phone: int(7, 9) + digits(9), home: { ...building(), flat: flat() }, account: int(1, 9) + digits(pick([10, 11, 13])), vehicle: ['MH', pick(['12', '14', '42']), pick([...'ABCDEFGHJK']) + pick([...'LMNPQRSTUV']), int(1001, 9999)], agent: p(.16) ? agents[0] : pick(agents), start: -int(0, 1500) + (p(.14) ? 900 : 0), si: pick([3, 5, 5, 7.5, 10]) * 1e5 });
  const agents = unique(55, () => `${name()} (AG${digits(4)})`);
  const providers = { health: words.map(w => `${w} ${pick(L('Hospital|Nursing Home|Multispeciality Hospital'))}`), motor: [...words].reverse().map(w => `${w} ${pick(L('Motors|Auto Works|Car Care'))}`) };
  const pros = unique(110, name), surveyors = pros.slice(84);
  const doctor = h => 'Dr. ' + pros[providers.health.indexOf(h) * 3 + int(0, 2)];
  const kinds = {
    health: [['viral fever', 32, 'Fever with body ache for # days, admitted for IV fluids|High temperature and weakness since # days, kept under observation'], ['dengue', 55, 'Fever # days, NS1 positive, platelets low|Admitted with dengue, platelets monitored daily'], ['gastroenteritis', 30, 'Loose motions and vomiting after outside food|Dehydration following diarrhoea for # days'], ['cataract', 42, 'Dim vision in ~ eye, phaco with lens|Cataract surgery, ~ eye'], ['kidney stone', 75, 'Pain in ~ flank, stone removed by URS|Ureteric calculus on ~ side, stent placed'], ['fracture', 95, 'Slipped in bathroom, ~ wrist plated|Fell from two-wheeler, ~ ankle fixed'], ['pneumonia', 70, 'Cough and breathlessness # days, oxygen given|Chest infection, IV antibiotics for # days'], ['delivery', 60, 'Caesarean at term|Full term delivery, mother and baby well'], ['hernia', 72, 'Swelling in ~ groin, mesh repair|Laparoscopic repair of ~ inguinal hernia'], ['back pain', 45, 'Severe low back pain for # days, traction and injections|Acute lumbar spasm after lifting weight, treated conservatively'], ['angioplasty', 220, 'Chest pain at rest, one stent placed|Heart attack, emergency PTCA']],
    motor: [['rear-end collision', 38, 'Hit from behind at the signal near @, bumper and dicky dented|Stopped in traffic at @ when a tempo struck the rear'], ['side impact', 45, 'Bus brushed the ~ side at @, doors scraped|Bike came wrong side at @, ~ fender and mirror broken'], ['front collision', 80, 'Vehicle ahead braked suddenly near @, bonnet and grille damaged|Hit divider at @, ~ headlamp and bumper broken'], ['glass damage', 16, 'Stone from a truck cracked the windscreen near @|Found ~ window broken in parking at @'], ['parking damage', 22, 'Touched a pillar while reversing, ~ tail lamp broken|Unknown vehicle dented ~ door while parked at @'], ['animal hit', 60, 'Dog ran across near @, bumper and radiator damaged|Swerved to avoid cattle beyond @, ~ front damaged'], ['falling object', 55, 'Branch fell on roof at @|Hoarding piece fell on bonnet at @'], ['underbody damage', 48, 'Deep pothole at @, sump cracked|Hit a stone near @, ~ suspension bent']],
  };
  const fill = t => t.replace('#', int(2, 6)).replace('~', pick(['left', 'right'])).replace('@', pick(areas).split(' ')[0]);
  const rows = [];
  function add(o = {}) {
    const line = o.line ?? (p(.55) ? 'health' : 'motor'), who = o.who ?? person(), day = o.day ?? int(0, 272);
    const k = o.kind ? kinds[line].find(x => x[0] === o.kind) ?? [o.kind, o.cost] : skew(kinds[line]);
    const provider = o.provider ?? skew(providers[line]), incident = day - (p(.07) ? int(7, 25) : int(0, 4));
    if (o.age) who.start = incident - o.age; else if (!who.used && who.start > incident - 5) who.start = incident - int(line === 'health' ? 32 : 6, 364);
    who.used = true;
    const c = { line, day, incident, who, provider, start: who.start, professional: o.professional ?? (line === 'health' ? doctor(provider) : pick(surveyors)), type: k[0], story: fill(o.story ?? pick(L(k[2]))), amount: Math.min(who.si, o.amount ?? Math.round(k[1] * (.55 + r() * 1.05) * (p(.03) ? 2 : 1) * 100) * 10), ring: o.ring, fraud: !!(o.ring || o.fraud), lag: o.lag };
    rows.push(c); return c;
  }
  const spread = n => { const a = int(5, 70), b = int(205, 270); return many(n, i => Math.round(a + (b - a) * i / (n - 1)) + int(-2, 2)); };
  const ring = (id, n, f) => spread(n).forEach((day, i) => add({ ring: id, day, ...f(i) }));
  const quiet = line => providers[line][int(12, 27)];
  { const a = [person(), person()]; ring('mule_accounts', int(10, 12), i => ({ who: { ...person(), account: a[i % 3 === 2 ? 1 : 0].account, ...(i === 4 || i === 5 ? { phone: a[0].phone } : {}) } })); }
  { const a = person(); ring('tout_phone', int(7, 9), () => ({ line: 'health', who: { ...person(), phone: a.phone } })); }
  { const a = person(); ring('one_flat', int(6, 8), () => ({ who: { ...person(), home: a.home } })); }
  { const provider = quiet('health'), professional = doctor(provider); ring('paper_admissions', int(10, 13), () => ({ line: 'health', provider, professional, kind: 'back pain' })); }
  { const provider = quiet('motor'), professional = pick(surveyors); ring('garage_and_surveyor', int(8, 10), () => ({ line: 'motor', provider, professional, kind: 'animal hit' })); }
  { const a = person(); ring('same_damage', int(6, 7), i => ({ line: 'motor', kind: 'side impact', who: { ...person(), vehicle: a.vehicle, si: a.si, ...(i < 2 ? { name: a.name, phone: a.phone, home: a.home, account: a.account } : {}) }, story: pick(L('Lorry grazed the car at @, left front door and fender crushed|Left fender and front door dented by an auto near @|LH front door, LH fender damaged against a gate')) })); }
  { const b = building(), agent = agents[int(5, 54)]; ring('young_policies', int(9, 11), () => ({ line: 'health', age: int(32, 58), kind: pick(['viral fever', 'gastroenteritis', 'dengue', 'pneumonia']), who: { ...person(), home: { ...b, flat: flat() }, agent } })); }
  many(9, i => { const who = person(); add(i % 3 ? { fraud: true, who, age: int(4, 35), amount: Math.round(who.si * (.7 + r() * .28) / 100) * 100, ...(i % 2 ? { line: 'motor', kind: 'fire', story: 'Car caught fire at night on a lonely road past @, no witness' } : { line: 'health', kind: 'angioplasty' }) } : { fraud: true }); });
  // Honest decoys: families, returning patients and cars, a fleet, a big society, a flood, an eye surgeon.
  many(32, () => { const h = person(); spread(int(2, 4)).forEach(day => { const x = person(); add({ day, who: { ...x, name: `${pick(first)} ${p(.85) ? h.name.split(' ')[1] : pick(last)}`, phone: h.phone, home: h.home, agent: h.agent, account: p(.6) ? h.account : x.account } }); }); });
  many(5, i => { const who = person(), provider = skew(providers.health), professional = doctor(provider); spread(int(6, 9)).forEach(day => add({ day, who, line: 'health', provider, professional, kind: i % 2 ? 'chemotherapy' : 'dialysis', cost: 28, story: i % 2 ? 'Day care chemotherapy, next cycle as planned' : 'Maintenance haemodialysis sittings for the month' })); });
  many(30, i => { const who = person(), day = int(0, 150), ks = i % 2 ? ['glass damage', 'rear-end collision'] : ['dengue', 'fracture']; ks.forEach((kind, j) => add({ who, line: i % 2 ? 'motor' : 'health', kind, day: day + j * int(40, 120) })); });
  { const f = { ...person(), name: 'Pavana Cabs Pvt Ltd' }; spread(9).forEach(day => add({ day, line: 'motor', provider: providers.motor[2], who: { ...f, vehicle: person().vehicle } })); }
  { const b = building(); many(18, () => add({ who: { ...person(), home: { ...b, flat: flat() } } })); }
  many(30, () => add({ line: 'motor', day: int(200, 208), kind: 'flood damage', cost: 85, story: pick(['Water entered the parking at @ after heavy rain', 'Car stalled in a flooded underpass at @']) }));
  { const provider = providers.health[4], professional = doctor(provider); many(26, () => add({ line: 'health', provider, professional, kind: 'cataract' })); }
  while (rows.length < 1500) add();
  const cased = t => p(.14) ? t.toUpperCase() : p(.05) ? t.toLowerCase() : t, maybe = (x, v) => p(x) ? undefined : v;
  const phone = t => pick([t, t, `+91 ${t.slice(0, 5)} ${t.slice(5)}`, `0${t}`, `+91-${t}`, `91${t}`]);
  const address = h => cased(pick([`${h.flat}, ${h.b}, ${h.road}, ${h.area.replace(' ', ', Pune ')}`, `Flat ${h.flat.replace('-', '')} ${h.b.replace('Apartments', 'Apts').replace('Society', 'Soc.')}, ${h.road}, ${h.area.replace(' ', ', Pune - ')}`, `Flat No. ${h.flat.replace('-', '/')}, ${h.b}, ${h.area.split(' ')[0]}, Pune`]));
  return JSON.parse(JSON.stringify(rows.sort((a, b) => a.day - b.day).map((c, i) => {
    const w = c.who, gap = c.ring ? .03 : .06;
    return { claimNumber: `${c.line === 'health' ? 'HC' : 'OD'}/26/${40001 + i}`, line: c.line, intimatedOn: date(c.day), incidentOn: maybe(.03, date(c.incident)), policyStart: maybe(.04, date(c.start)), claimedAmount: c.amount, sumInsured: maybe(.06, w.si),
      claimant: { name: cased(w.name), phone: maybe(gap, p(.035) ? pick(['9999999999', '0000000000', '1234567890', 'NA']) : phone(w.phone)), address: maybe(gap, address(w.home)) },
      payeeAccount: maybe(gap, p(.09) ? 'XXXXXXX' + w.account.slice(-4) : pick([w.account, w.account, w.account.replace(/(\d{4})(?=\d)/g, '$1 '), 'A/c ' + w.account])),
      vehicle: c.line === 'motor' ? cased(w.vehicle.join(pick(['', ' ', '-']))) : undefined, provider: maybe(.02, cased(c.provider)), professional: maybe(gap, cased(p(.3) ? c.professional.replace('Dr. ', 'Dr ') : c.professional)), agent: maybe(.1, cased(w.agent)), incidentType: maybe(.02, c.type), narrative: maybe(.04, cased(c.story)),
      verdict: { decision: c.fraud ? (p(.6) ? 'fraud' : 'approved') : p(.025) ? 'cleared' : 'approved', closedOn: date(c.day + int(10, 40)) }, truth: c.fraud ? 'fraud' : 'genuine', ring: c.ring };
  })));
}

for (const line of generate(Number(process.argv[2]))) console.log(JSON.stringify(line));
