/** The standard lists of non-payable items that policies carry as an annexure. Commas part the spellings. */
export const NON_PAYABLE_LISTS = {
  I: {
    meaning: 'outside cover',
    items: `baby food, baby utilities, beauty service, belt, brace, bud, cold pack, hot pack, carry bag, email, internet,
      attendant food, visitor food, guest food, visitor meal, attendant meal, food charge, legging, laundry, mineral water, sanitary pad, telephone,
      guest service, crepe bandage, diaper, eyelet collar, sling, donor blood grouping, donor cross matching,
      service charge, television, tv charge, surcharge, attendant, extra diet, birth certificate, certificate charge,
      courier, conveyance, medical certificate, medical record, mrd charge, photocopy, photocopies, xerox, mortuary,
      walking aid, walker, crutches, oxygen cylinder, spacer, spirometer, nebulizer kit, steam inhaler, arm sling,
      thermometer, cervical collar, splint, diabetic footwear, knee brace, knee immobilizer, shoulder immobilizer,
      lumbo sacral belt, nimbus bed, water bed, air bed, ambulance collar, ambulance equipment, abdominal binder,
      private nurse, special nursing, sugar free tablet, cream, powder, lotion, toiletries, ecg electrode, glove,
      nebulization kit, kidney tray, mask, ounce glass, oxygen mask, pelvic traction belt, pan can, trolley cover,
      urometer, urine jug, ambulance, vasofix safety`,
  },
  II: {
    meaning: 'part of the room charge',
    items: `baby charge, hand wash, handwash, shoe cover, cap, cradle, comb, cologne, room freshener, foot cover, gown,
      slipper, tissue paper, toothpaste, tooth paste, toothbrush, tooth brush, bed pan, bedpan, face mask, flexi mask,
      hand holder, sputum cup, disinfectant lotion, luxury tax, hvac, housekeeping, house keeping, air conditioner,
      injection charge, clean sheet, blanket, warmer blanket, admission kit, diabetic chart, documentation,
      administrative, admin charge, discharge procedure, daily chart, entrance pass, visitor pass,
      discharge prescription, file opening, incidental, miscellaneous, misc, identification band, id band, name tag,
      pulse oximeter`,
  },
  III: {
    meaning: 'part of the procedure charge',
    items: `hair removal cream, disposable razor, razor, eye pad, eye shield, camera cover, dvd, cd charge, gauze soft,
      gauze, ward booking, theatre booking, arthroscopy instrument, endoscopy instrument, microscope cover,
      surgical blade, harmonic scalpel, shaver, surgical drill, eye kit, eye drape, x ray film, xray film,
      boyle apparatus, cotton, cotton bandage, surgical tape, apron, tourniquet, ortho bundle, gynae bundle`,
  },
  IV: {
    meaning: 'part of the cost of treatment',
    items: `admission charge, admission fee, registration, hospitalization for evaluation, urine container,
      blood reservation, antenatal booking, bipap machine, cpap equipment, capd equipment, infusion pump,
      hydrogen peroxide, spirit, disinfectant, dietician, dietitian, diet planning, hiv kit, antiseptic mouthwash,
      lozenge, mouth paint, vaccination, alcohol swab, scrub solution, sterillium, glucometer, glucometer strip,
      urine bag`,
  },
};
export type NonPayableList = keyof typeof NON_PAYABLE_LISTS;
