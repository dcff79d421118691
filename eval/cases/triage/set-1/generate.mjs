// Invented closed health and motor claims, January to September 2026. Deterministic for a seed.
function generate(seed = 1) {
  let s = 2166136261;
  for (const c of String(seed)) s = Math.imul(s ^ c.charCodeAt(0), 16777619);
  const r = () => {
    s = (s + 0x6d2b79f5) | 0;
    let t = Math.imul(s ^ (s >>> 15), 1 | s);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (a, b) => a + Math.floor(r() * (b - a + 1)),
    pick = (a) => a[int(0, a.length - 1)],
    p = (x) => r() < x;
  const skew = (a) => a[Math.floor(r() ** 1.8 * a.length)],
    times = (n, f) => Array.from({ length: n }, (_, i) => f(i));
  const digits = (n) => times(n, () => int(0, 9)).join(''),
    list = (t) => t.split(','),
    letter = () => pick('ABCDEFGHJKLMNPRSTUVWXYZ');
  const date = (d) => new Date(Date.UTC(2026, 0, 1 + d)).toISOString().slice(0, 10);
  const unique = (f) => {
    const seen = new Set();
    return (...a) => {
      for (;;) {
        const v = f(...a);
        if (!seen.has(v)) {
          seen.add(v);
          return v;
        }
      }
    };
  };
  const FIRST = list(
    'Aarti,Abhay,Aditi,Akhil,Amrita,Anand,Anjali,Arif,Ashwin,Bhavna,Chetan,Deepa,Dinesh,Divya,Farhan,Gauri,Girish,Harini,Hemant,Imran,Indira,Jatin,Jyoti,Kavita,Kiran,Lalit,Latha,Madhav,Meena,Mohan,Nandini,Naveen,Neha,Nikhil,Pallavi,Pranav,Rachna,Rajan,Rekha,Rohit,Sadia,Sameer,Sandhya,Satish,Shilpa,Sunil,Tanvi,Tarun,Uma,Varun,Vidya,Vinod,Yamini,Zoya,Joseph,Maria,Gurpreet,Manjit',
  );
  const LAST = list(
    'Acharya,Ansari,Bansal,Bhatt,Bose,Chauhan,Chopra,Das,Desai,Dubey,Fernandes,Gaikwad,Ghosh,Gill,Gowda,Gupta,Hegde,Iyer,Jadhav,Jain,Joshi,Kamath,Khan,Kulkarni,Kumar,Malik,Mehta,Menon,Mishra,Naidu,Nair,Pandey,Patel,Patil,Pillai,Qureshi,Rao,Rathore,Reddy,Saxena,Sethi,Shah,Sharma,Shetty,Singh,Sinha,Thomas,Tiwari,Varma,Yadav',
  );
  const name = unique((last) => `${pick(FIRST)} ${last ? `${letter()} ${last}` : pick(LAST)}`);
  const org = unique(
    (kind) =>
      `${pick(list('Amrut,Sanjog,Neelam,Tulsi,Kaveri,Suvarna,Prerna,Aastha,Ujwal,Meghdoot,Chinar,Sharavati,Vasant,Trinetra,Palash,Kadamba,Nirmal,Sampada,Tejas,Orchid,Riddhi,Mayur,Sarovar,Ambar,Konark,Ekta,Gulmohar,Shivneri,Parijat,Lotus'))} ${pick(kind)}`,
  );
  const HOSP = list('Hospital,Nursing Home,Multispeciality Hospital,Medical Centre'),
    GAR = list('Motors,Auto Works,Car Care,Automobiles');
  const agent = unique(() => `AG-${int(10000, 99999)}`),
    doctor = () => `Dr. ${name()}`;
  const cities = [
    ['Pune', 'MH12', 411, 'Kothrud,Baner,Hadapsar,Aundh,Wakad'],
    ['Hyderabad', 'TS09', 500, 'Kondapur,Uppal,Ameerpet,Miyapur,Alwal'],
    ['Bengaluru', 'KA05', 560, 'Jayanagar,Hebbal,Yelahanka,Banaswadi,Kengeri'],
    ['Jaipur', 'RJ14', 302, 'Mansarovar,Jagatpura,Sodala,Sanganer,Jhotwara'],
    ['Lucknow', 'UP32', 226, 'Aliganj,Alambagh,Chinhat,Jankipuram,Aishbagh'],
  ].map(([city, rto, pin, areas]) => ({
    city,
    rto,
    pin,
    areas: list(areas),
    agents: times(14, agent),
    health: times(9, () => ({ name: `${org(HOSP)}, ${city}`, pros: times(int(3, 5), doctor) })),
    motor: ((sv) => times(8, () => ({ name: `${org(GAR)}, ${city}`, pros: sv })))(times(8, () => name())),
  }));
  const building = (c) => {
    const a = int(0, 4);
    return `${pick(list('Shanti,Gokul,Sai Krupa,Silver Oak,Green Park,Maple,Surya,Ganga,Indraprastha,Lakeview,Sunrise,Vrindavan,Ashoka,Pearl,Nandan,Krishna,Emerald,Swastik,Hill Crest,Balaji'))} ${pick(list('Apartments,Residency,Towers,Enclave,Heights,Society'))}, ${pick(list('Station,Temple,College,Market,Tank,Link,Canal'))} Road, ${c.areas[a]}, ${c.city} ${c.pin}0${11 + a * 7}`;
  };
  const flat = (b) => `Flat ${int(1, 12)}0${int(1, 8)}, ${b}`;
  const person = (c = pick(cities)) => ({
    c,
    name: name(),
    phone: int(6, 9) + digits(9),
    account: int(1, 9) + digits(int(10, 14)),
    address: p(0.7) ? flat(building(c)) : `H.No. ${int(1, 900)}, Lane ${int(1, 20)}, ${pick(c.areas)}, ${c.city}`,
    vehicle: [c.rto.slice(0, 2), c.rto.slice(2), letter() + letter(), int(1000, 9999)],
    agent: p(0.8) ? skew(c.agents) : p(0.5) ? 'DIRECT' : undefined,
    health: pick([3, 5, 5, 7.5, 10, 15]) * 1e5,
    motor: int(35, 140) * 1e4,
  });
  // [incident types, amount range in thousands, narratives]
  const K = {
    fever: [
      'Viral fever|Acute febrile illness',
      18,
      55,
      'Fever with chills for # days, admitted for IV fluids and antipyretics.|C/o high grade fever and body ache x # days. Managed conservatively.|Persistent fever, not responding to oral medicines; # days in ward.',
    ],
    dengue: [
      'Dengue|Dengue fever',
      35,
      110,
      'NS1 positive with falling platelets, monitored for # days.|Fever and rash since # days, thrombocytopenia; IV fluids given.',
    ],
    gastro: [
      'Gastroenteritis|Acute GE',
      18,
      55,
      'Loose motions and vomiting after outside food, admitted with dehydration.|# episodes of vomiting with diarrhoea. IV fluids and antibiotics.',
    ],
    typhoid: [
      'Enteric fever|Typhoid',
      35,
      80,
      'Widal positive, IV ceftriaxone for # days.|Continuous fever and abdominal pain for # days; treated for typhoid.|Admitted with enteric fever and weakness, antibiotics given.',
    ],
    stone: [
      'Kidney stones|Ureteric calculus',
      55,
      130,
      'Severe flank pain, ~ ureteric stone; URSL with stenting.|Renal colic since # days, ~ side stone removed by laser.',
    ],
    cataract: [
      'Cataract',
      28,
      70,
      'Phaco with IOL, ~ eye, day care.|Diminished vision in ~ eye for # months; lens implanted.',
    ],
    fracture: [
      'Fracture',
      50,
      180,
      'Slipped in bathroom, fracture ~ wrist, plating done.|Fell on stairs at home; ~ ankle fracture fixed.',
    ],
    appendix: [
      'Appendicitis',
      55,
      130,
      'Acute abdominal pain, laparoscopic appendicectomy.|USG showed inflamed appendix; operated, # days stay.',
    ],
    lung: [
      'Pneumonia|LRTI',
      45,
      160,
      'Cough and breathlessness for # days, ~ lower lobe consolidation.|Chest infection needing oxygen and IV antibiotics.',
    ],
    heart: [
      'Angioplasty|CAD',
      170,
      290,
      'Chest pain, angiography and one stent.|Acute MI, PTCA done, # days in hospital.',
    ],
    dialysis: [
      'Dialysis',
      22,
      32,
      'Maintenance haemodialysis, monthly bill.|K/c/o CKD, dialysis sessions for the month.',
    ],
    chemo: [
      'Chemotherapy',
      38,
      60,
      'Day care chemotherapy as per protocol.|Next cycle of chemotherapy, tolerated well.',
    ],
    rear: [
      'Rear-end collision|Hit from behind',
      15,
      85,
      'Hit from behind while waiting at signal. Rear bumper and dicky damaged.|Another car dashed the rear in slow traffic; bumper and ~ tail lamp broken.',
    ],
    side: [
      'Side impact|Collision',
      15,
      90,
      'Two-wheeler brushed ~ side, door and mirror damaged.|Bus grazed the car while overtaking, ~ doors dented.|Auto hit ~ fender at a junction.',
    ],
    park: [
      'Parking damage',
      8,
      40,
      'Found ~ quarter panel dented in parking lot.|Touched a pillar while reversing, ~ corner of bumper cracked.',
    ],
    animal: [
      'Animal hit|Collision with animal',
      40,
      140,
      'Cattle came suddenly on the road, bonnet and radiator damaged.|Swerved to save a dog and hit the divider; front bumper and ~ suspension damaged.|Stray animal crossed at night, front portion damaged.',
    ],
    front: [
      'Frontal collision|Collision',
      45,
      220,
      'Truck ahead braked suddenly; bonnet, grille and condenser damaged.|Skidded and hit a wall, front end damaged and airbags opened.',
    ],
    glass: [
      'Windshield damage|Glass',
      8,
      35,
      'Stone from a passing lorry cracked the windscreen.|Tree branch fell on the front glass.',
    ],
    flood: [
      'Water ingress',
      50,
      190,
      'Stalled in a waterlogged underpass, engine not starting.|Basement flooded, interiors and wiring damaged.',
    ],
    theft: [
      'Theft of parts',
      20,
      80,
      'Music system and ECM stolen overnight; FIR lodged.|Alloy wheels stolen from outside the house.',
    ],
  };
  const KINDS = {
    health: list('fever,fever,dengue,gastro,gastro,typhoid,stone,cataract,fracture,appendix,lung,heart'),
    motor: list('rear,rear,rear,side,side,park,park,animal,front,glass,flood,theft'),
  };
  const TAIL = {
    health: list(
      'Discharged stable.,Bills and reports submitted.,Brought by family.,Advised review after a week.,Referred by family doctor.,Paid at discharge.',
    ),
    motor: list(
      'No injuries.,Insured was driving.,Photos submitted.,No third party loss.,Estimate received.,Happened on the way home.',
    ),
  };
  const anyLine = () => (p(0.55) ? 'health' : 'motor'),
    out = [];
  function claim(w, line, day, o = {}) {
    const [types, lo, hi, stories] = K[o.kind ?? pick(KINDS[line])],
      prov = o.prov ?? skew(w.c[line]);
    const incident = day - (o.late ?? (p(0.9) ? int(0, 3) : int(4, 20)));
    w.start ??= incident - (o.age ?? (p(0.06) ? int(8, 60) : int(61, 900)));
    const decision = o.fraud
      ? p(o.caught ?? 0.55)
        ? 'fraud'
        : 'approved'
      : p(o.cleared ?? 0.025)
        ? 'cleared'
        : 'approved';
    const ph = w.phone,
      ac = w.account,
      maybe = (key, x, v) => (o.need === key || !p(x) ? v : undefined),
      fuzz = (key, x) => o.need !== key && p(x);
    let ad = w.address;
    if (p(0.3)) ad = ad.replace('Road', 'Rd').replace('Apartments', 'Apts');
    if (p(0.3)) ad = ad.replace('Flat ', pick(['Flat No. ', '#', '']));
    if (p(0.2)) ad = ad.replace(/ \d{6}$/, '');
    if (p(0.15)) ad = ad.toUpperCase().replaceAll(',', '');
    const pro = o.pro ?? pick(prov.pros),
      amount = Math.min(w[line], o.share ? w[line] * o.share : (lo + r() ** 1.4 * (hi - lo)) * 1000),
      step = pick([1, 10, 100, 500]);
    const c = {
      claimNumber: '',
      line,
      intimatedOn: date(day),
      incidentOn: maybe('', 0.02, date(incident)),
      policyStart: maybe(o.age ? o.need : '', 0.03, date(w.start)),
      claimedAmount: Math.round(amount / step) * step,
      sumInsured: maybe('', 0.04, w[line]),
      claimant: {
        name: p(0.15) ? w.name.toUpperCase() : w.name,
        phone: maybe(
          'phone',
          0.05,
          fuzz('phone', 0.035)
            ? pick(['9999999999', '0000000000', '1234567890', 'NA'])
            : pick([
                ph,
                ph,
                `+91${ph}`,
                `0${ph}`,
                `+91 ${ph.slice(0, 5)} ${ph.slice(5)}`,
                `${ph.slice(0, 5)}-${ph.slice(5)}`,
              ]),
        ),
        address: maybe('address', 0.07, ad),
      },
      payeeAccount: maybe(
        'account',
        0.08,
        fuzz('account', 0.1)
          ? pick(['XXXXXXXX', '******', 'XXXX XXXX ']) + ac.slice(-4)
          : pick([ac, ac, ac, `A/c ${ac}`, ac.replace(/(\d{4})(?=\d)/g, '$1 ')]),
      ),
      vehicle:
        line === 'motor'
          ? maybe('vehicle', 0.02, ((v) => (p(0.08) ? v.toLowerCase() : v))(w.vehicle.join(pick(['', '', ' ', '-']))))
          : undefined,
      provider: maybe('pro', 0.02, p(0.15) ? prov.name.toUpperCase() : prov.name),
      professional: maybe('pro', 0.1, p(0.25) ? pro.replace('Dr. ', pick(['Dr ', 'DR. '])) : pro),
      agent: w.agent,
      incidentType: maybe('pro', 0.03, pick(types.split('|'))),
      narrative: maybe(
        'vehicle',
        0.04,
        (o.story ?? pick(stories.split('|'))).replace('#', int(2, 6)).replace('~', pick(['left', 'right'])) +
          (p(0.6) ? ` ${pick(TAIL[line])}` : ''),
      ),
      verdict: { decision, closedOn: date(day + int(10, 40)) },
      truth: o.fraud ? 'fraud' : 'genuine',
      ring: o.ring,
    };
    out.push(c);
  }
  const spread = (n) => {
    const a = int(5, 70),
      b = int(210, 270);
    return times(n, (i) => Math.round(a + ((b - a) * (i + r() * 0.8)) / n));
  };
  // Investigators confirm one of a ring's first three claims, and about half of the others.
  const ring = (id, n, f) => {
    const c = pick(cities),
      first = int(0, 2);
    for (const [i, d] of spread(n).entries()) f(c, d, { ring: id, fraud: true, caught: i === first ? 1 : 0.45 }, i);
  };
  for (const key of ['phone', 'account', 'address']) {
    let hub;
    ring(`shared_${key}`, int(7, 10), (c, d, o) => {
      hub ??= person(c);
      claim({ ...person(c), [key]: hub[key] }, key === 'phone' ? 'health' : anyLine(), d, { ...o, need: key });
    });
  }
  {
    let prov;
    const pro = doctor();
    ring('doctor_hospital', int(9, 12), (c, d, o) =>
      claim(person(c), 'health', d, {
        ...o,
        prov: (() => {
          prov ??= c.health[int(3, 8)];
          return prov;
        })(),
        pro,
        kind: 'typhoid',
        need: 'pro',
      }),
    );
  }
  {
    let prov;
    const pro = name();
    ring('surveyor_garage', int(8, 11), (c, d, o) =>
      claim(person(c), 'motor', d, {
        ...o,
        prov: (() => {
          prov ??= c.motor[int(2, 7)];
          return prov;
        })(),
        pro,
        kind: 'animal',
        need: 'pro',
      }),
    );
  }
  {
    let w;
    const tales = [
      'Tempo hit the left front; left headlamp, fender and front bumper damaged.',
      'Front bumper, LH fender and LH headlight broken after hitting a pole.',
      'Collided at a turning. Damage to left fender, headlamp and bumper.',
    ];
    ring('same_vehicle_damage', int(6, 7), (c, d, o, i) => {
      if (i % 2 === 0) w = { ...person(c), ...(w && { vehicle: w.vehicle, motor: w.motor }) };
      claim(w, 'motor', d, { ...o, kind: 'side', story: pick(tales), need: 'vehicle' });
    });
  }
  {
    let b;
    const ag = agent();
    ring('young_policies', int(8, 11), (c, d, o) =>
      claim(
        {
          ...person(c),
          address: flat(
            (() => {
              b ??= building(c);
              return b;
            })(),
          ),
          agent: ag,
        },
        'health',
        d,
        {
          ...o,
          age: int(32, 55),
          kind: pick(['fever', 'gastro', 'dengue', 'lung']),
          need: 'address',
        },
      ),
    );
  }
  times(9, (i) =>
    claim(person(), i % 2 ? 'health' : 'motor', int(0, 272), {
      fraud: true,
      caught: 0.7,
      ...(i < 6 && { age: int(3, 25), late: int(8, 30), share: 0.7 + r() * 0.28 }),
      kind: i % 2 ? pick(['heart', 'fracture']) : pick(['front', 'flood']),
    }),
  );
  // Honest decoys: families, returning patients, second accidents, a busy eye surgeon, big housing blocks, a flood.
  times(28, () => {
    const w = person(),
      last = w.name.split(' ').pop();
    times(int(2, 4), (i) =>
      claim(
        i ? { ...w, name: name(last), account: p(0.6) ? w.account : person().account } : w,
        'health',
        i ? int(60, 272) : int(0, 59),
      ),
    );
  });
  times(7, () => {
    const w = person(),
      prov = skew(w.c.health),
      o = { prov, pro: pick(prov.pros), kind: pick(['dialysis', 'chemo']) },
      d = int(0, 80);
    times(int(4, 7), (i) => claim(w, 'health', d + i * 28 + int(0, 3), o));
  });
  times(22, () => {
    const w = person();
    claim(w, 'health', int(0, 120));
    claim(w, 'health', int(150, 272));
  });
  times(25, () => {
    const w = person();
    claim(w, 'motor', int(0, 120), { kind: pick(['rear', 'park']) });
    claim(w, 'motor', int(150, 272), { kind: pick(['glass', 'front', 'theft']) });
  });
  {
    const c = pick(cities),
      prov = { name: `${org(['Eye Hospital'])}, ${c.city}`, pros: [doctor()] };
    times(30, () => claim(person(c), 'health', int(0, 272), { prov, kind: 'cataract' }));
  }
  times(2, () => {
    const c = pick(cities),
      b = building(c);
    times(10, () => claim({ ...person(c), address: flat(b) }, anyLine(), int(0, 272), { age: int(200, 900) }));
  });
  {
    const c = pick(cities);
    times(18, () => claim(person(c), 'motor', int(198, 206), { kind: 'flood' }));
  }
  times(8, () =>
    claim(person(), 'motor', int(0, 272), { kind: 'front', age: int(5, 28), share: 0.3 + r() * 0.4, cleared: 0.6 }),
  );
  while (out.length < 1500) claim(person(), anyLine(), int(0, 272));
  const sorted = out
    .map((c) => [c, r()])
    .sort((a, b) => Date.parse(a[0].intimatedOn) - Date.parse(b[0].intimatedOn) || a[1] - b[1])
    .map(([c], i) => ({ ...c, claimNumber: `${c.line === 'health' ? 'HC' : 'MC'}/26/${40001 + i}` }));
  return JSON.parse(JSON.stringify(sorted));
}

for (const line of generate(Number(process.argv[2]))) console.log(JSON.stringify(line));
