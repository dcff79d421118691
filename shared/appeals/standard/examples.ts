/** Sentences of the kinds that several grounds are answered with. They are never printed. */
export const COMPLAINTS =
  'Presented with high fever for days, persistent vomiting, severe pain and reduced urine, unable to drink.';
export const DANGER = [
  'Drowsy and dehydrated, BP 84/50, pulse 124, SpO2 88% on room air.',
  'Developed bleeding, shock, respiratory failure or a severe reaction.',
  'Anuric, with potassium 6.6, creatinine 4.8 and acidosis.',
];
export const RESULTS = [
  'Platelets fell, and the haematocrit, creatinine and white cell count rose.',
  'The scan showed consolidation, effusion, free fluid, obstruction or advanced disease, and the test was positive.',
];
export const WARD_CARE =
  'Treated in the ICU with continuous IV fluids, IV antibiotics, oxygen, a transfusion and hourly monitoring.';
export const FAILED_CARE =
  'Oral medicines, rest and physiotherapy as an outpatient gave no relief, and she worsened despite them.';
export const EARLIER_CARE = 'Treated with tablets, injections, a supervised diet and six weeks of physiotherapy.';
export const OPINION =
  'In my opinion admission and this treatment were medically necessary, and it could not be managed in the OPD.';
export const ACCIDENT =
  'Alleged history of a fall or a road accident today, at this place and time, in which he was injured.';
export const SOBER = ['No smell of alcohol, and speech was normal.', 'Blood alcohol (ethanol): not detected.'];
