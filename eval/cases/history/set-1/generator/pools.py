"""Hand-written prose. «a|b» picks one; {x} is a fact of this patient."""
def L(s): return [x.strip() for x in s.strip().split('\n')]
HABITS=[('star_health','admit','failed_opd',34),('care_health','admit','circulation',25),('icici_lombard','admit','oral_intolerance',18),
('hdfc_ergo','ped','normal_before',25),('niva_bupa','ped','other_cause',18),('star_health','ped','no_chronic_damage',11),
('bajaj_allianz','abx','culture',21),('care_health','abx','specialist_approval',14),('new_india','late','attempt_made',16),('united_india','tariff','difficult_surgery',18),
('star_health','absent','electronic_trail',22),('niva_bupa','absent','at_test',15),('hdfc_ergo','lama','care_continued',19),('new_india','lama','compelling_reason',12),
('icici_lombard','hai','sterility_records',17),('tata_aig','opinion','outside_surgeon',15)]
MED='dengue enteric_fever gastroenteritis malaria pneumonia urinary_infection viral_fever'
POINTS={
'admit':('hospitalization_not_justified',MED,L('''
On scrutiny of the records, the need for hospitalization was not established. The patient could have been managed as an outpatient.
Our medical team finds that the line of treatment given did not call for an in-patient bed.
The admission appears to be primarily for observation and evaluation, with no active management (Code-Excl04).
Case is OPD-convertible. Indoor stay of {los} days is not supported by the clinical picture.
The ailment was of a mild and self-limiting nature, for which home care with periodic review would have sufficed.
Nothing in the submitted papers shows a severity that warranted confinement in a hospital.
The same medicines and tests could well have been availed on a walk-in basis; hence the stay is not medically necessary as defined.
As per our panel doctor, admission criteria for {dx} are not met in this case.
It is seen that the insured was kept in the ward as a matter of convenience and not of necessity.''')),
'ped':('pre_existing_disease','coronary stroke pneumonia urinary_infection',L('''
The insured is a known case of {ped}, and the present ailment is its complication. Pre-existing diseases are excluded for 36 months (Excl01).
{Ped} was not disclosed in the proposal dated {incep}. The claim is repudiated for non-disclosure of material facts.
Our doctors are of the view that the underlying {ped} is long-standing and antedates the commencement of cover.
The present admission flows from a condition that the member carried into the policy, namely {ped}.
Records mention K/C/O {pedab}. PED waiting period not completed; hence not payable.
Such a presentation does not develop within the short time for which the policy has run, and points to {ped} from before {incep}.
Had the history of {ped} been made known to us at the time of purchase, cover would not have been offered on these terms.
The hospitalisation is a sequela of {ped}, which in all probability was present prior to the first inception.''')),
'abx':('treatment_not_justified','pneumonia urinary_infection appendicitis gallstones kidney_stones',L('''
Higher antibiotic ({abx}) not justified; its cost is disallowed.
The stay is admissible, but no indication is seen for a reserve-category antimicrobial.
Inj. {abx} is in excess of the standard treatment guideline for {dx}; a routine agent would have served.
Pharmacy: high-end injectables deducted, rationale for escalation not evident.
Our medical auditor regards the use of a carbapenem in this case as irrational.
We are unable to allow the costlier drug administered from the third day, the necessity of which has not been shown.
Broad-spectrum cover with {abx} amounts to over-treatment and has been left out of the payable sum.
The choice of last-line medicine is not commensurate with the diagnosis.''')),
'late':('delayed_intimation','coronary stroke fracture pneumonia malaria',L('''
Intimation was received on {intim}, whereas the admission was on {d0}. Notice within 24 hours is a condition precedent.
The company was not informed of the hospitalisation within the stipulated time.
We came to know of this admission only on {intim}, and were thus deprived of the chance to verify it.
Claim stands repudiated for breach of the notification clause. Delay not condoned by the competent authority.
Late intimation. No satisfactory cause for the lapse has been shown.
Our records show no call, mail or letter about the event until {intim}, well past the period allowed.
The insured failed to give timely notice of the emergency admission as the policy requires.
The claim was reported belatedly and is therefore treated as No Claim.''')),
'tariff':('tariff','gallstones hernia appendicitis kidney_stones fracture knee_osteoarthritis',L('''
Charges in excess of what is reasonable and customary for this procedure have been deducted.
Surgeon, anaesthetist and theatre charges are restricted to the prevailing rates in the geographical area.
Billed above the PPN package rate. Excess not payable.
The amount claimed is on the higher side for {proc} and has been scaled to our schedule.
Allowed as per the benchmark cost for similar surgery in hospitals of this grade.
Professional fees appear inflated and are limited to the usual level.
We have paid what this operation ordinarily costs; the remainder is not the company's liability.
R&C clause applied on the procedure charges.''')),
'absent':('other',MED,L('''
Our field officer visited the hospital on {d1} at {vt} and did not find the patient on the bed.
During a surprise check on {d1} ({vt}), bed {bed} was lying vacant.
Physical verification on {d1} at {vt} was negative: the insured was not available in the ward.
The investigator who called at {vt} on {d1} could not meet the member, so the continuity of the stay is not confirmed.
Spot visit dated {d1}, {vt} - beneficiary not traceable in the allotted room.
When our representative went to see the insured on {d1} at {vt}, there was nobody to be seen.
The bedside photograph and signature could not be taken at the audit of {d1}, {vt}, the patient being away.
As per the vigilance agency's report, the room was empty at {vt} on {d1}.''')),
'lama':('other',MED,L('''
The patient left against medical advice. The company is not liable where the advice of the treating doctor is not followed.
Discharge type is LAMA; such claims are not entertained.
The insured discontinued the treatment of {his} own accord, before being declared fit.
Since the member walked out before the planned completion of care, the episode is treated as abandoned.
It is noted that the stay was ended at the family's insistence and contrary to the physician's recommendation.
DAMA case. Breach of the duty to take reasonable care and to follow medical advice.
The hospitalisation did not conclude in a regular discharge, the patient having signed {him}self out.
By cutting the stay short at own risk, the insured has prejudiced the interest of the company.''')),
'hai':('other','gallstones hernia appendicitis fracture knee_osteoarthritis',L('''
The extended stay is on account of a hospital-acquired infection, the cost of which is to be borne by the provider.
Expenses for the post-operative wound complication are iatrogenic in nature and are disallowed.
The insurer cannot be asked to fund the consequences of a lapse in the hospital's own care.
SSI-related days, dressings and drugs deducted - provider's liability.
Charges from {d3} onward arise from a preventable adverse event and not from the original ailment.
The wound went septic while the patient was under your roof; we have therefore paid for the primary surgery alone.
Our quality audit classes the post-surgical event as nosocomial, and the related bill is not passed on to the policy.
The additional treatment was needed only to set right something that went wrong at the facility.''')),
'opinion':('other','gallstones hernia kidney_stones knee_osteoarthritis',L('''
The mandatory second medical opinion was not obtained before this planned surgery.
Elective procedures under this plan need the concurrence of our panel specialist, which is not on record.
The insured went ahead with {proc} on the word of a single surgeon, bypassing the review step in the plan.
SMO protocol not followed. Claim declined.
The case was not routed through our expert validation service ahead of the operation.
No confirmatory view from a company-nominated doctor preceded the procedure, as the care pathway requires.
The managed-care condition of having the surgical advice vetted beforehand has not been complied with.
We had no occasion to get the recommendation to operate cross-checked, since the member did not use the facility provided for it.'''))}
# names; department; complaint; findings; reports; treatment; home drugs; days; bill in thousands; extras
def D(n,dept,co,ex,inv,rx,home,los,amt,**k): return dict(names=n.split(';'),dept=dept,co=co,ex=ex,inv=inv,rx=rx,home=home.split(';'),los=los,amt=amt,x=k)
GM='General Medicine';GS='General & Laparoscopic Surgery'
DX={
'dengue':D('Dengue fever (A90);Dengue fever with thrombocytopenia;NS1 positive dengue',GM,'«high grade|continuous» fever for a week with «retro-orbital pain and myalgia|severe body ache and headache|backache and a faint rash»','Flushed face, «blanching rash over trunk|mild conjunctival congestion». Chest clear. P/A soft','Dengue NS1 antigen «positive|reactive». Smear for MP negative. USG abdomen: «mild GB wall oedema|borderline splenomegaly»','IV fluids, paracetamol and pantoprazole, with daily counts','Tab Dolo 650 SOS;Tab Pan 40 OD x 5 days;Cap Becosules OD x 10 days',(4,6),(42,110),oral='paracetamol'),
'enteric_fever':D('Enteric fever (A01.0);Typhoid fever',GM,'«step-ladder|evening rise of» fever for «8|10» days with «headache and abdominal discomfort|malaise and constipation»','Coated tongue. P/A soft, «spleen tip palpable|liver 2 cm below costal margin»','«Widal TO 1:320, TH 1:160|Typhidot IgM positive». USG: mild hepatosplenomegaly','Inj. ceftriaxone 2 g, antipyretics and IV fluids','Tab Azee 500 OD x 5 days;Tab Pan 40 OD x 5 days;Tab Dolo 650 SOS',(4,7),(45,105),oral='cefixime'),
'gastroenteritis':D('Acute gastroenteritis (A09);AGE;Acute infective diarrhoea',GM,'«watery|loose» stools for about a week with «crampy abdominal pain|griping and low fever», after «a wedding meal|travel|outside food»','P/A soft, diffuse tenderness, bowel sounds increased','Stool R/E: «8-10|15-20» pus cells, no ova or cysts. Hanging drop negative','IVF RL and DNS, Inj. metronidazole and probiotics','Cap Vizylac BD x 5 days;Tab Metrogyl 400 TDS x 3 days;ORS as needed',(4,5),(32,72),oral='norfloxacin'),
'malaria':D('P. vivax malaria (B51);Falciparum malaria;Malaria, smear positive',GM,'fever with chills and rigors «on alternate days|every evening» for a week, with sweating','Mild pallor. Spleen «just palpable|2 cm». Chest clear','Malaria antigen positive; ring forms on smear. G6PD normal. NS1 negative','Inj. artesunate, antipyretics and IV fluids','Tab Lumerax 80 BD x 3 days;Tab Folvite 5 mg OD;Tab Pan 40 OD',(4,6),(40,98),oral='chloroquine'),
'viral_fever':D('Acute febrile illness, viral;Viral pyrexia (B34.9);Viral fever with myalgia',GM,'fever for a week with «sore throat and body ache|joint pains and headache»','Throat congested. No neck stiffness. Chest clear','NS1, Widal, MP and scrub IgM negative. CXR normal','IV paracetamol, fluids and supportive care','Tab Dolo 650 SOS;Tab Levocet 5 mg HS x 5 days;Tab Zincovit OD',(4,5),(30,68),oral='azithromycin'),
'pneumonia':D('Community acquired pneumonia (J18.9);Right lower lobe pneumonia;LRTI with Rt basal consolidation','Pulmonology','cough with «yellow|rusty» sputum and fever for a week, with right sided chest pain','RS: crepitations Rt «infrascapular|infra-axillary» area. CVS S1 S2 normal','CXR PA: right lower zone consolidation. Sputum AFB negative. H1N1 PCR negative','IV antibiotics, nebulisation and chest physiotherapy','Syp Ascoril 10 ml TDS;Tab Mucinac 600 BD x 5 days;Tab Pan 40 OD',(5,8),(75,190),oral='Augmentin',spec='Sputum',cause='«aspiration while choking|a preceding viral infection»'),
'urinary_infection':D('Acute pyelonephritis (N10);Complicated UTI;Urinary tract infection (N39.0)',GM,'burning micturition, frequency and fever for a week with «left|right» loin ache','Renal angle tenderness present. Suprapubic discomfort','Urine R/E: «plenty of|40-50» pus cells, nitrite positive. USG KUB: «bulky kidney|cystitis», no hydronephrosis','IV antibiotics, alkaliniser and hydration','Syp Citralka 10 ml TDS;Tab Urispas BD x 3 days;Tab Pan 40 OD',(5,7),(58,150),oral='nitrofurantoin',spec='Urine',cause='«a recent catheterisation|an old urethral injury»'),
'coronary':D('CAD - acute anterior wall MI, S/P PTCA;Acute coronary syndrome (I21.0);ACS - STEMI, single vessel disease','Cardiology','retrosternal «heaviness|pain» of «two|three» hours radiating to the left arm, with sweating','CVS: S1 S2 heard, no murmur. Lungs clear','ECG: ST elevation V1-V4. Troponin I positive. CAG: «90|95»% proximal LAD lesion','primary PTCA with one drug eluting stent, dual antiplatelets and statin','Tab Ecosprin 75 OD;Tab Brilinta 90 BD;Tab Rosuvas 40 HS;Tab Metolar 25 BD',(4,6),(210,390),cause='«a spontaneous coronary dissection|an inherited clotting disorder»'),
'stroke':D('Acute ischaemic stroke (I63.9);CVA - left MCA infarct;Cerebral infarct with right hemiparesis','Neurology','sudden weakness of the right arm and leg with deviation of the mouth since «morning|the previous evening»','CNS: power «3|4»/5 on the right, plantar extensor. Pupils equal','MRI brain: acute infarct in left MCA territory, no bleed','antiplatelets, statin, LMWH and physiotherapy','Tab Clopitab-A OD;Tab Atorva 40 HS;Tab Strocit 500 BD',(5,8),(120,280),cause='«a carotid dissection|a paradoxical embolus»'),
'appendicitis':D('Acute appendicitis (K35.8);Acute suppurative appendicitis',GS,'pain around the navel shifting to the right lower abdomen for two days, with fever','Tenderness and rebound at McBurney point','USG: non-compressible appendix of «9|11|12» mm. HPE awaited','analgesics, IV antibiotics and graded diet','Tab Zerodol-P BD x 3 days;Tab Pan 40 OD;Syp Cremaffin HS',(4,6),(88,165),proc='laparoscopic appendicectomy',op='Three ports. Inflamed appendix identified, mesoappendix sealed, base secured with endoloops. Specimen sent for HPE.',diff='«a walled-off retrocaecal mass|matted bowel around the caecum»',spec='Pus'),
'gallstones':D('Calculous cholecystitis (K80.1);Symptomatic cholelithiasis;Gall stone disease',GS,'recurrent right upper abdominal pain after meals, with bloating','Tender right hypochondrium. No icterus','USG: multiple GB calculi, largest «11|14|18» mm, CBD normal','analgesics, IV antibiotics and a low fat diet','Tab Ultracet BD x 3 days;Tab Razo 20 OD;Syp Aristozyme BD',(4,6),(95,185),proc='laparoscopic cholecystectomy',op='Four ports. Cystic duct and artery clipped and divided. GB taken off the liver bed and removed in a bag.',diff="«a frozen Calot's triangle|dense omental and duodenal adhesions»",spec='Bile',urg='«impending gall bladder perforation|a stone impacted at the neck»',cons='ursodiol and fat restriction'),
'hernia':D('Right inguinal hernia (K40.9);Rt indirect inguinal hernia',GS,'a swelling in the right groin, larger on «coughing|standing», with dragging pain','Rt inguinal swelling «4 x 3|6 x 4» cm. Other orifices free','USG: defect of «1.8|2.4» cm with omentum as content','analgesics, laxatives and early walking','Tab Zerodol-SP BD x 3 days;Syp Duphalac HS;Tab Pan 40 OD',(4,5),(78,150),proc='mesh hernioplasty',op='Sac dissected and contents returned. Polypropylene mesh laid and fixed. Closed in layers.',diff='«a sliding sac containing bladder|heavily scarred tissue planes»',urg='«sudden irreducibility of the swelling|signs of early strangulation»',cons='a truss and activity restriction'),
'kidney_stones':D('Left ureteric calculus (N20.1);Lt upper ureteric stone with HUN','Urology','colicky left loin pain radiating to the groin, with «haematuria|dysuria»','Lt renal angle tender. Bladder not palpable','NCCT KUB: «9|11|13» mm left ureteric calculus with hydroureteronephrosis','analgesics, IV antibiotics and hydration','Tab Urimax 0.4 HS;Tab Drotin SOS;Syp Potrate 10 ml BD',(4,5),(80,155),proc='URSL with DJ stenting',op='Ureteroscope passed over a guidewire. Stone dusted with holmium laser. 5 Fr DJ stent left in place.',diff='«a tight kinked ureter|a stone buried in mucosa»',spec='Urine',urg='«a completely blocked kidney|rapidly falling urine output»',cons='tamsulosin and hydrotherapy'),
'fracture':D('Closed fracture shaft of right tibia (S82.2);# Rt tibia and fibula','Orthopaedics','pain and deformity of the right leg after «a two-wheeler skid|a fall on the stairs»','Swelling and crepitus Rt leg. Distal pulses felt','X-ray Rt leg AP/Lat: displaced mid-shaft fracture','limb elevation, analgesics, LMWH and walker training','Tab Chymoral Forte TDS x 5 days;Tab Shelcal 500 OD;Tab Ultracet SOS',(5,7),(125,240),proc='interlocking nailing of tibia',op='Fracture reduced under C-arm. Canal reamed, titanium nail passed and locked at both ends.',diff='«unsuspected comminution with bone loss|muscle trapped between the fragments»'),
'knee_osteoarthritis':D('Osteoarthritis left knee, grade IV (M17.1);Primary OA Lt knee','Orthopaedics','left knee pain on walking and stairs, with stiffness','Lt knee: medial joint line tenderness, crepitus, ROM 10-100 degrees','Standing X-ray: loss of medial joint space with osteophytes','adductor canal block, DVT prophylaxis and physiotherapy','Tab Eliquis 2.5 BD x 14 days;Tab Etoshine 60 OD;Tab Shelcal 500 OD',(5,7),(220,360),proc='total knee replacement',op='Medial parapatellar approach. Bone cuts made, trials checked, components cemented. Closed over a drain.',diff='«a large tibial bone defect|severely contracted collateral ligaments»',urg='«sudden collapse of the condyle|an acutely locked joint»',cons='physiotherapy and joint injections')}
PAYERS={
'star_health':('STAR HEALTH AND ALLIED INSURANCE CO. LTD.','Claims Department, Chennai','CIR/2026/{a}/{b}','Family Health Optima;Star Comprehensive'),
'care_health':('Care Health Insurance Limited (formerly Religare Health Insurance)','Claims Service Centre, Gurugram','9{b}','Care Supreme;Care Advantage'),
'icici_lombard':('ICICI Lombard General Insurance Company Limited','ICICI Lombard Health Care, Hyderabad','22020{b}','Complete Health Insurance;Elevate'),
'hdfc_ergo':('HDFC ERGO General Insurance Company Limited','Health Claims Services, Noida','RC-HS26-1{b}','Optima Secure;Optima Restore'),
'niva_bupa':('Niva Bupa Health Insurance Company Limited','Claims Unit, Noida','NB{b}','ReAssure 2.0;Health Companion'),
'bajaj_allianz':('Bajaj General Insurance Limited (formerly Bajaj Allianz General Insurance)','Health Administration Team, Pune','OC-27-1002-8403-0{b}','Health Guard Gold;My Health Care'),
'new_india':('MEDI ASSIST INSURANCE TPA PVT. LTD.\nOn behalf of The New India Assurance Co. Ltd.','Claims Processing Centre, Bengaluru','13{b}','New India Floater Mediclaim;New India Mediclaim'),
'united_india':('MDIndia Health Insurance TPA Pvt. Ltd.\nInsurer: United India Insurance Company Limited','Claims Hub, Pune','MDI{b}','Family Medicare;Individual Health Policy'),
'tata_aig':('TATA AIG General Insurance Company Limited','Health Claims Hub, Hyderabad','2026{a}{b}','MediCare Select;MediCare Premier')}
OPEN=L('''We acknowledge the claim papers for the above hospitalisation. They have been examined by our claims and medical teams in the light of the policy terms.
This is with reference to the captioned claim. We have gone through the bills, reports and case records furnished to us.
Thank you for your patience while the claim was under process. Our assessment is now complete.
Please refer to the documents lodged in respect of the member named above, which have had our careful attention.''')
DENY=L('''We therefore regret that the claim is repudiated.
In view of the above, we are unable to admit liability and the claim stands rejected.
The claim is accordingly denied, with the approval of the Claims Review Committee.''')
PART=L('''The claim is approved in part, and Rs. {cut} is disallowed on this account.
A sum of Rs. {cut} has been deducted for the above reason, and the balance is being released.''')
BOILER=L('''If you disagree, you may ask for reconsideration within 30 days of this letter, quoting the claim number and giving any further facts on which you rely.
This decision rests on the papers presently available. The company reserves its right to rely on any other term, condition or exclusion of the policy should further facts emerge.
General information: all claims are subject to the sum insured, waiting periods, co-payment, room eligibility and the list of non-medical items shown in the policy schedule. This note is printed on all our letters.
We never ask for a fee, one-time password or card details in order to settle a claim. Please do not act on such calls and report them to us at once.
Original documents will be retained for our records. Attested copies may be had on written request if they are needed for a claim with another insurer.
Nothing in this letter is a comment on the treatment to be given, which remains a matter between the patient and the treating doctor.
Members are reminded to renew on time so as to keep continuity benefits, to declare their health history in full, and to notify planned admissions 48 hours in advance.
You can follow your claims, download the e-card and find network hospitals on our mobile app. Please keep your mobile number and bank details updated with us.
Payments, where due, are made by NEFT only, after tax is deducted at source as applicable. KYC documents are required for payouts above Rs. 1 lakh.
This communication is confidential and meant for the addressee alone. If it has reached you in error, please inform the sender and destroy it.''')
GRO=L('''Grievances: the insured may write to our Grievance Redressal Officer, who will reply within 14 days. If still dissatisfied, the insured may use the Bima Bharosa portal of IRDAI or approach the Insurance Ombudsman of the area within one year.
Escalation matrix - Level 1: customer care. Level 2: Grievance Redressal Officer at the head office. Level 3: the Insurance Ombudsman having jurisdiction, under the Insurance Ombudsman Rules, 2017. Addresses are given in the policy document.''')
HIST=L('''No known drug allergies.
No H/O tuberculosis, asthma, seizures or jaundice.
Family history: «father had a heart attack at 70|mother is hypothyroid|elder brother was operated for piles|nothing significant».
Mixed diet; sleep was normal before this illness. Denies alcohol.
No H/O blood transfusion or foreign travel.
«Tonsillectomy in childhood|Cyst removed from the scalp 12 years ago», uneventful.
Works as «a school teacher|an accounts clerk|a shop owner|a bank officer|a tailor».
Has had two doses of Covid vaccine; tetanus status not known.
No H/O bleeding gums, black stools or loss of weight.
Uses spectacles for reading. No dentures or implants.''')
COURSE=L('''The nature of the illness and the expected cost were explained to the family.
Relevant investigations were sent and the reports were reviewed by the consultant.
The dietician saw the patient and a suitable diet was planned.
Vitals and intake-output were charted in every shift.
Gastric protection and other supportive measures were given as per unit practice.
No adverse drug reaction was observed during the stay.
A mild thrombophlebitis at the cannula site settled with local application.
Breathing exercises and calf movements were taught.
Constipation on the third day was relieved by a laxative.
Medicines were reconciled by the clinical pharmacist.
The symptoms came down gradually over the later part of the stay.''')
ADVICE=L('''Report to the emergency department at once in case of high fever, persistent vomiting, giddiness, breathlessness, bleeding or reduced urine.
Do not stop or change any medicine without asking your doctor. Complete the course even if you feel well.
Drink boiled and cooled water, take home-cooked food and avoid exertion for two weeks.
Please bring this summary and all reports at every visit. Duplicates are issued by Medical Records on written request.
Pending reports, if any, may be collected from the ground floor counter between 9 am and 5 pm.
The contents of this summary were explained in a language that the patient understands.
Antibiotics are to be taken only on prescription; misuse leads to resistance.
Adults over forty should have blood pressure and sugar checked once a year. Ask at reception about our health packages.
Wash hands often and keep visitors few until the review.''')
PROG=L('''S/B Dr. {doc}. Chart reviewed. Continue same treatment.
O/E chest «clear on the left|air entry fair», calves soft. No fresh complaints.
Reports noted. Repeat CBC «tomorrow|at 6 am».
C/O «disturbed sleep|mild headache|acidity». Symptomatic Rx added.
RMO rounds: IV site healthy, no rash, no pedal oedema.
Plan explained to {rel} over phone; queries answered.
Adv: deep breathing, change of posture, chart I/O. Inform SOS.
Bowels «opened|not opened today». Abdomen not distended.
Drug chart rewritten. Allergy column checked - nil.
Pain score «2|3|4»/10. Analgesia adequate.
Night duty call for «itching at the plaster site|a blocked nose»; seen and reassured.
VTE risk assessed and entered on the form; encourage leg movements in bed.
Oral cavity examined, no thrush or ulcers. Pressure areas healthy.
Pharmacy says the ordered brand of PPI is out of stock; generic may be substituted.
Case presented to the unit chief by the DNB resident, notes countersigned.''')
NURSE=L('''Handed over to «night|evening» staff using ISBAR. Call bell within reach.
IV cannula «20|22»G Lt forearm, VIP score 0, flushed and patent.
Sponge bath and mouth care given. Linen changed.
Due medications given as per chart.
Blood samples drawn and sent to lab; reports awaited.
Morse fall score «25|35|45», Braden «18|19|20». Precautions explained.
Pt slept «fairly well|on and off». No fresh orders.
Indent sent to pharmacy; drugs received and checked.
Hand hygiene taught. Visiting hours explained.
Dietician visited. Menu card filled.
Nails trimmed, back care given, skin intact.
TPR and BP recorded in graphic sheet.
Pt asked for an extra blanket and warm water, provided.
Cannula dressing changed under aseptic precautions, date labelled.
Mosquito repellent kept, night lamp on, floor kept dry.
Pt's rights and the grievance box explained in Telugu.
Weight not taken today as the machine has gone for calibration.
Biomedical waste segregated; bedside locker cleaned by housekeeping.
Position changed second hourly, head end kept at 30 degrees.''')
DESK=L('''Photo ID and policy details verified against the registration record.
Room category and daily rent explained; financial counselling form signed.
Interim bill generated and a copy given on request.
Consultant's signature and seal obtained on claim form Part B.
Spelling of the name checked with the ID card; no correction needed.
Pharmacy bills tallied with the ward indents.
One visitor pass issued, to be returned on leaving.
Case sheet requisitioned from MRD for scanning.
Feedback form collected; complaint about «parking|lift waiting time|tea being cold» passed to admin.
Cancelled cheque and KYC papers placed in the folder.''')
CERT=L('''The particulars given here are taken from the hospital's records, which are kept in the ordinary course of its work.
{He} was reviewed by me or my unit on each day of the stay.
{He} has been advised rest for «ten days|two weeks» and a review thereafter.
All medicines and tests billed were ordered by my unit.
I have no financial interest in the outcome of the insurance claim.
The illness is not related to alcohol, drug abuse or self-inflicted injury.
I shall be glad to speak to the company's medical officer on any working day.
This certificate is issued at the request of the family for insurance purposes and is not valid for medico-legal use.''')
LABN=L('''Results relate only to the sample received and should be correlated clinically.
Counts are by automated analyser; flagged smears are checked by microscopy.
Haemolysed or lipaemic samples may give falsely high or low values.
HIV, HBsAg and anti-HCV screening: non-reactive.
Internal quality control for the run was within limits.
Reference intervals are for adults and may differ between laboratories.
Samples are retained for 48 hours. Partial reproduction of this report is not permitted.''')
AOPEN=L('''Dear Sir/Madam, this is regarding claim {claim} of {name}, treated here from {d0} to {dd} for {dx}. We do not agree with your letter of {den}.
Sub: Reconsideration of claim no. {claim}. Respected Sir, our patient {name} ({age} yrs) was admitted on {d0} with {dx}, and Rs. {cut} has been refused by you.
Dear Team, kindly reopen {claim} ({name}, DOA {d0}, {dx}). We have checked the file with Dr. {doc} after receiving your decision.
To the Claims Manager: we write on behalf of {name}, IP no. {ip}, against the decision dated {den} on claim {claim}. The diagnosis was {dx}.
Sir, with ref. to the above claim {claim}, pt {name} was under Dr. {doc} for {dx} and your remarks are noted with surprise.''')
APOINT={'admit':'«You say that admission was not required.|The remark that this was an OPD case is not correct.|The stay was medically necessary.»','ped':'«You have treated the {ped} as pre-existing.|The PED clause is wrongly applied.|There was no concealment by the insured.»','abx':'«The cost of {abx} has been cut.|The deduction for the antibiotic is not acceptable.|You have questioned the higher antibiotic.»','late':'«The only objection is late intimation.|The delay in notice was not wilful.|We request that the delay be condoned.»','tariff':'«You have cut the bill as above customary rates.|The tariff deduction is arbitrary.|Our charges for {proc} are fair.»','absent':'«You say the patient was not found during the visit.|The investigator has drawn a wrong conclusion.|The patient was very much admitted on {d1}.»','lama':'«The claim is refused only because the patient left against advice.|LAMA by itself should not defeat the claim.|You have objected to the manner of discharge.»','hai':'«You have blamed the hospital for the wound infection.|We deny any lapse in our care.|The cost of the complication has been wrongly put on us.»','opinion':'«The objection is that no panel opinion was taken.|The second opinion condition should not be held against the insured.|You have declined for want of a review before surgery.»'}
QUOTE=['The {paper} records: "{q}"','Please see the {paper}, where it is written, "{q}"','As per {paper}: {q}','Your doctor seems to have missed this entry in the {paper}: "{q}"']
AFILL=L('''The relevant papers are enclosed once again for your ready reference.
We are a registered hospital and have always cooperated with your team.
The family is following up with us daily and is under financial strain.
Please have the file seen by a senior medical officer.
The policy was in force and the premium has been paid regularly.
All the bills are genuine and were raised as per our records.
If anything more is needed, kindly contact the insurance desk directly.''')
ACLOSE=L('''We request you to reconsider and release Rs. {cut} at the earliest. Thanking you, Insurance Desk.
Kindly do the needful and settle Rs. {cut}. Regards, TPA Cell.
Please reverse the decision and pay Rs. {cut}, failing which the insured may go to the grievance officer. Yours faithfully, Insurance Coordinator.''')
