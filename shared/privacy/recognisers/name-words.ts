export const HONORIFICS = `mr, mrs, ms, miss, smt, shri, sri, shrimati, sh, kum, km, master, mast, mstr, baby of, baby, b o,
  late, dr, prof, श्रीमती, श्री, सुश्री, कुमारी`;

/** Words that end a name: the next label on a form, or the sentence going on. */
export const NOT_NAMES = new Set(
  `a aadhaar aadhar abha account address admission admit admitted advised after age aged also amount an and are as at
  attendant awaited be because bed been before bill blank born but by came can card care case cashless claim claimed
  clinic co code complains condition conscious consent contact copy could date denied dengue details diagnosis did died
  differs discharge discharged do doa dob doctor dod does dx email expired father female fever field for form from gave
  gender general got had has have he health her here his history hospital hospitals husband icu id if in insurance insured
  insurer into ip ipd is it its limited ltd male match matches may medical member mismatch missing mob mobile mother mrn
  must na name need needs nil no not now number nursing of on opd or our paid pan passport patient payable pending per ph
  phone please pls policy portal ref reference relation relationship remarks report responsibility room says self sex
  shall share she should signature since so son spelling spelt spouse stable star status still summary that the their then
  this to tpa type uhid uid under underwent unknown upi via vid voter vs want wants ward was went were where which who
  whose wife will with without would wrong year years yrs
  afebrile febrile oriented alert improving improved better critical unconscious elderly adult child yes none same new old
  declaration information safety services portion copay deposit feedback counselling education rights
  category list sum premium schedule proof photo bank benefit transferred shifted referred presented reported diagnosed
  आयु उम्र लिंग है हैं था थी को का की के ने में से पर और भर्ती निदान दावा पॉलिसी आधार मोबाइल पता दिनांक डेंगू बीमा राशि`.split(/\s+/),
);

/** `Shri Ram Hospital` is not a person. */
export const PLACES = /^ ?(?:hospital|clinic|nursing|medical|health|general|insurance|diagnostic|lab|pharma|trust)/i;
