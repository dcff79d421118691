// Each entry gives the names of one thing, and after `>` the narrower things that bear it out. A word that is missing
// here is still traced when its ending or its verb shows it to be clinical: the lists only join names that differ.

/** What a patient had, or was given. */
export const FINDINGS = `
  fever, febrile, pyrexia > typhoid, dengue, malaria; vomiting, emesis, threw up; diarrhoea, loose stools, loose motions, watery stools
  gastroenteritis, ge; dehydration, dehydrated; jaundice, icterus, icteric; cyanosis; pallor; oedema, swelling; rigors, chills
  breathlessness, breathless, dyspnoea, shortness of breath, respiratory distress, sob, difficulty in breathing
  bleeding, bleed, bled, haemorrhage, blood loss > melaena, haematemesis, epistaxis, haematuria, haematoma, menorrhagia, pph, sdh, petechiae
  melaena, malena, black stools, tarry stools; haematemesis, vomited blood; epistaxis, nose bleed, nosebleed
  haematuria, blood in urine; haemoptysis; petechiae, petechial; menorrhagia, heavy periods, heavy menstrual bleeding
  seizure, convulsion, gtcs > eclampsia; syncope, fainted, fainting, collapsed, blackout
  unconscious, unconsciousness, coma, comatose, unresponsive, loss of consciousness, loc, senseless
  drowsy, drowsiness, altered sensorium, confused, confusion, disoriented, lethargy, lethargic, delirium > encephalopathy
  weakness, deficit > hemiparesis, foot drop, paresis; hemiparesis, hemiplegia, paralysis; aphasia, slurred speech, dysarthria
  shock; hypotension, hypotensive, low blood pressure, low bp > shock; hypoxia, hypoxaemia, hypoxic, desaturation
  tachycardia; bradycardia; tachypnoea; thrombocytopenia; anaemia, anaemic; leucocytosis, leukocytosis
  leucopenia, leukopenia > neutropenia; hypokalaemia; hyperkalaemia; hyponatraemia; hypoglycaemia; hyperglycaemia
  sepsis, septic, septicaemia, urosepsis; ketoacidosis, dka; acidosis > ketoacidosis; oliguria, anuria, reduced urine output, low urine output
  kidney injury, aki, renal failure, kidney failure, renal impairment, renal dysfunction, arf > ckd
  ckd, chronic kidney disease, esrd; liver failure, hepatic failure; respiratory failure > ards; organ failure, mods
  heart failure, cardiac failure, lvf, ccf, chf; cardiac arrest, asystole; cpr, defibrillation, dc shock
  heart attack, myocardial infarction, mi, stemi, nstemi, awmi, iwmi; infarct, infarction > heart attack
  heart disease, coronary artery disease, cad, ihd, ischaemic heart disease > heart attack, angina
  arrhythmia > atrial fibrillation, ventricular tachycardia, heart block; atrial fibrillation, af; stroke, cva > infarct
  hypertension, hypertensive, high blood pressure, high bp; diabetes, diabetic; asthma, asthmatic; copd; epilepsy
  hypothyroidism, hypothyroid; tuberculosis, tb, koch; cirrhosis; obesity, obese; lvh, left ventricular hypertrophy
  alcohol, alcoholic, ethanol, liquor, intoxication, intoxicated, drunk; smoker, smoking, tobacco
  pneumonia, consolidation, pneumonitis, bronchopneumonia; effusion; ascites, free fluid; pneumothorax
  plasma leakage, plasma leak, capillary leak > ascites, effusion, haemoconcentration
  perforation, perforated, burst > rupture; gangrene, gangrenous; necrosis, necrotising; abscess, pus, empyema, purulent
  obstruction, obstructed, obstructive, obstructing, blockage, occlusion, occluded > stenosis, hydronephrosis
  stenosis, narrowing > obstruction; strangulation, strangulated; incarcerated, irreducible; torsion; adhesions; conversion, converted; ulcer; fistula; ileus
  stone, calculus, calculi, urolithiasis, nephrolithiasis > gallstone, choledocholithiasis; gallstone, cholelithiasis > stone
  hydronephrosis, hydroureteronephrosis, hdn, hun; thrombus, thrombosis, thrombotic, clot > dvt, embolism; dvt, deep vein thrombosis, deep venous thrombosis; aneurysm; midline shift
  cancer, carcinoma, malignancy, malignant, adenocarcinoma, ca > lymphoma, sarcoma, leukaemia; metastasis, metastatic, metastases, mets
  tumour, mass, lump, neoplasm > cancer, fibroid; fibroid, leiomyoma, myoma; cyst; polyp; invasion, invasive; hernia; cataract
  fracture, fractured, #, broke, broken; dislocation; comminuted; tear, torn > rupture; rupture, ruptured > tear, perforation; deformity > varus, valgus; varus, bowed; osteophytes
  osteoarthritis, oa, arthritis, arthritic, degenerative > kellgren, kl, osteophytes; instability, unstable > listhesis; listhesis, spondylolisthesis, anterolisthesis
  prolapse, pivd, herniation, extrusion; compression, compressing, impingement; cauda equina; incontinence; retention
  preeclampsia, pre eclampsia; eclampsia; abruption; praevia; fetal distress, decelerations; meconium; ectopic; breech
  accident, trauma, traumatic, collision; dengue; malaria > falciparum, vivax; typhoid, enteric fever, typhi, salmonella
  klebsiella; coli; pseudomonas; staphylococcus, staph > mrsa; acinetobacter; candida; esbl; covid; influenza, h1n1
  icu, intensive care, critical care, iccu, ccu, micu, sicu, picu > nicu; nicu, neonatal intensive care; hdu, high dependency
  ventilator, ventilation, ventilated, ventilatory > bipap, intubated, extubated
  bipap, niv, cpap, non invasive ventilation; oxygen, o2 > hfnc, nasal prongs, nrbm, bipap, ventilator; nebulisation, nebulised, nebuliser, neb, nebs
  vasopressor, inotrope, inotropic, pressor > noradrenaline, dopamine, dobutamine, vasopressin, adrenaline
  noradrenaline, norepinephrine, norad; transfusion, transfused > packed cells, sdp, rdp, ffp
  packed cells, prbc, prbcs, packed red cells, packed red blood cells; sdp, single donor platelets; ffp, fresh frozen plasma
  iv fluids, drip, iv hydration, iv rehydration, fluid resuscitation > saline, ringer, crystalloid, bolus; saline, ns, dns > ringer; ringer, rl, ringer lactate
  antibiotics, antimicrobial > ceftriaxone, piperacillin, meropenem, amikacin, colistin, azithromycin, doxycycline, metronidazole, vancomycin, linezolid, amoxicillin, cefuroxime, cefixime, cefoperazone, levofloxacin, ciprofloxacin, ofloxacin
  cephalosporin > ceftriaxone, cefuroxime, cefixime, cefoperazone, cefotaxime, cefepime; carbapenem > meropenem, imipenem, ertapenem
  piperacillin, piptaz, pip taz; ceftriaxone, monocef; amoxicillin, amoxiclav, augmentin; artesunate; insulin; mannitol; heparin, enoxaparin, lmwh
  steroid, corticosteroid > triamcinolone, hydrocortisone, dexamethasone, prednisolone, methylprednisolone; immunoglobulin, ivig
  dialysis, haemodialysis, sled, crrt, hd; chemotherapy, chemo > docetaxel, paclitaxel, carboplatin, cisplatin, doxorubicin, cyclophosphamide; radiotherapy; physiotherapy; central line, cvc; chest drain, icd, chest tube`;

/** What happens once, so that a paper which gives it another day contradicts the letter. */
export const PROCEDURES = `
  angioplasty, ptca, pci > stent; stent, stenting, des; bypass, cabg; pacemaker, pacing; thrombolysis, thrombolysed, tenecteplase, alteplase
  knee replacement, tkr, tka, knee arthroplasty, knee was replaced; hip replacement, thr, hip arthroplasty; fixation, orif, crif, nailing, plating
  appendicectomy, appendectomy; cholecystectomy, lap chole; hysterectomy, tlh, tah; caesarean, lscs, c section
  hernioplasty, herniorrhaphy, hernia repair, mesh repair; ureteroscopy, ursl, urs; lithotripsy, eswl > ureteroscopy, pcnl, rirs
  phacoemulsification, phaco; laparoscopy, laparoscopic, lap; fusion, tlif, plif; intubated, intubation; extubated; mastectomy, mrm; aspirated, aspiration; replacement > knee replacement, hip replacement; debridement; amputation; ercp`;

/** Tests that have a report of their own. */
export const TESTS = `
  ultrasound, usg, ultrasonography, sonography, sonogram, tvs; ct, cect, ncct, hrct, computed tomography; mri, magnetic resonance, mr > mrcp
  scan, imaging > ultrasound, ct, mri, doppler, pet, xray
  xray, xrays, radiograph, cxr, skiagram; echo, echocardiogram, echocardiography; ecg, ekg, electrocardiogram; eeg; holter; tmt, treadmill
  angiography, angiogram, cag; doppler; pet; mammogram, mammography; endoscopy, gastroscopy, ogd, ugie; colonoscopy; ctg, nst, cardiotocography
  biopsy, histopathology, pathology, microscopy, hpe, histology, histopath; fnac, cytology; culture, c s > blood culture, urine culture, sputum culture, pus culture, stool culture; widal; ns1; igm; igg; smear
  abg, blood gas; spirometry, pft; biometry; lft, liver function > bilirubin, sgpt; kft, rft, renal function, kidney function > creatinine; ncv, nerve conduction`;

/** What a number can be a reading of. */
export const VITALS = `
  bp, blood pressure, systolic; pulse, heart rate, hr, pr; temperature, temp; spo2, saturation, oxygen saturation, sats, saturating, oxygen level
  respiratory rate, rr, resp rate, resp, breathing rate; gcs, glasgow coma, coma score, coma scale; bmi; weight, wt, weighed; urine output; fetal heart rate, fetal heart, baby s heart rate, fhr, fhs > decelerations; nihss, nih scale, stroke score, stroke scale; vas, pain score`;

export const ANALYTES = `
  platelet, thrombocytes; haemoglobin, hb, hgb; haematocrit, hct, pcv, packed cell volume; mpv, mean platelet volume; pdw, platelet distribution
  wbc, tlc, leucocyte, leukocyte, white cell, white blood cell, white count, total count, tc; anc, absolute neutrophil, neutrophil count; neutrophils; lymphocytes
  creatinine, creat, cr; urea, bun; egfr; sodium, na; potassium, k; calcium; chloride; bicarbonate, hco3; ph; pao2, po2; pco2, paco2; lactate
  bilirubin, bili; sgpt, alt; sgot, ast; alp, alkaline phosphatase; albumin; inr; amylase; lipase; crp, c reactive protein; esr; procalcitonin
  troponin, trop; bnp, probnp; dimer; ferritin; hba1c, glycated haemoglobin, glycosylated haemoglobin; tsh; psa; hcg; cholesterol; triglycerides
  glucose, sugar, rbs, fbs, grbs, ppbs; ejection fraction, ef, lvef; acuity, vision, bcva, va; iop, intraocular pressure; afi`;

export const BODY = `
  knee; hip; shoulder; elbow; wrist; ankle; foot, feet; hand; arm; leg; limb; thigh; forearm; femur, femoral; tibia, tibial; fibula; radius; humerus
  clavicle; rib; eye; ear; breast; axilla, axillary; lung, pulmonary; lobe; zone; pleura, pleural; chest; kidney, renal; ureter, ureteric, ureteral
  vuj, vesicoureteric; ovary, ovarian, adnexa, adnexal; tube, tubal; testis, testicular; groin, inguinal; flank, loin; iliac; liver, hepatic
  gallbladder, gall bladder, gb; cbd, bile duct; appendix; pancreas; spleen; uterus, uterine; endometrium, endometrial; prostate; bladder; colon
  brain, cerebral, intracranial; frontal; parietal; temporal; mca, middle cerebral; carotid; lad, left anterior descending; rca, right coronary
  lcx, left circumflex, circumflex; left main, lmca; ventricle, ventricular, left ventricle, left ventricular; disc; root; meniscus; acl, anterior cruciate; node, nodal; gum, gingival; lymphovascular; perineural; er, oestrogen receptor; her2; wall`;

/** Not clinical, but a date can be the day of one. */
export const EVENTS = `
  admitted, admission, doa, d o a; discharged, dod, d o d, went home, sent home; surgery, operation, operated, procedure, operative, surgical
  diagnosed, diagnosis, detected; intimated, intimation, intimation e mail, intimation email, intimation mail, informed, notified; inception, incepted, commenced, commencement
  reached us, came to us, came in, brought in, brought to > admitted; consultation, consulted, visit, opd, outpatient; delivered, delivery`;

/** A finding that a reading bears out by itself: the measure, and the least and the most that it may be. */
export const SIGNS: Record<string, [measure: string, least: number, most: number]> = {
  fever: ['temperature', 99.5, 110],
  hypotension: ['bp', 0, 95],
  shock: ['bp', 0, 89],
  haemoconcentration: ['pcv', 45, 80],
  hypoxia: ['spo2', 0, 93],
  tachycardia: ['pulse', 100, 300],
  bradycardia: ['pulse', 0, 60],
  tachypnoea: ['rr', 21, 100],
  thrombocytopenia: ['platelet', 0, 149_999],
  anaemia: ['hb', 0, 11],
  leucocytosis: ['wbc', 11_000, 500_000],
  leucopenia: ['wbc', 100, 4000],
  hypokalaemia: ['potassium', 0, 3.5],
  hyperkalaemia: ['potassium', 5.2, 12],
  hyponatraemia: ['sodium', 0, 134],
  hypoglycaemia: ['glucose', 0, 70],
  hyperglycaemia: ['glucose', 180, 2000],
  'kidney injury': ['creatinine', 1.5, 30],
};

/** Words that name nothing: grammar, and the verbs and nouns with which any value is reported. */
export const FILLERS = `
  a an the and or nor but for with without that this these those there their they them from was were are is am has have had having been being be not no
  also any all can could would should will shall may must do does did done its it his her him he she our we us you your i me my who whom which what when where
  while than then thus hence therefore because since so as at by in into of on onto to up down upon about above below under over only very much such same per
  out off even still just too yet well here now again both each other some more most less least after before during till until within through throughout
  by via if though although however despite later next further already around nearly approximately approx almost one first second last own s
  patient pt mr mrs ms smt shri sir madam please kindly enclosed attached annexure page see shows show showed shown showing reveals revealed record recorded records
  note noted notes report reported reports found seen confirms confirmed states stated documented says said read reads reading readings result results
  fell fall falling fallen dropped drop dropping dipped sank rose risen rise rising raised climbed reached reaching touched stood came went remained stayed improved
  recovered recovering declined increased decreased elevated low high lowest highest nadir peak peaked minimum maximum measuring measured measures size sized
  level levels count counts value values serum total test tests antigen ag antibody elisa serology rapid method repeat initial mere dated date day time half quarter non
  given gave received needed need needs required requiring underwent performed started taken took developed presented brought got kept put made
  unit units pint pints bag bags bottle bottles episode episodes dose doses vial vials inj tab injection sided side evidence sign signs history known case
  calculate calculated calculation adhesive handed amount rs charges
  ka ki ke ko se me mein hai hain tha thi par pe`;
