/** Before a name and nowhere else, so in any case. */
export const PLAIN_TITLES = `mrs, mr, ms, miss, smt, shri, shree, sri, shrimati, srimati, sushri, sh, ku, kum, kumari, master, mast,
  mstr, thiru, tmt, thirumathi, selvi, selvan, janab, sardar, mx, capt, col, adv, mohd, baby of, b/o`;
export const INDIAN_TITLES = `श्रीमती, श्रीमान, श्री, सुश्री, कुमारी, कु, सौ, திருமதி, திரு, செல்வி, செல்வன், శ్రీమతి, శ్రీ, ಶ್ರೀಮತಿ, ಶ್ರೀ,
  ശ്രീമതി, ശ്രീ, শ্রীমতী, শ্রী, શ્રીમતી, શ્રી, ਸ਼੍ਰੀਮਤੀ, ਸ਼੍ਰੀ, ଶ୍ରୀମତୀ, ଶ୍ରୀ, جناب, محترمہ`;
export const HONORIFICS = `${PLAIN_TITLES}, km, b o, baby, late, dr, prof, ${INDIAN_TITLES}`;

/** Whom a desk's papers name, apart from its doctors and staff. */
export const PEOPLE = `patient, pt, (?<!sum )insured(?: person)?, claimant, beneficiary, member, proposer, policy holder,
  employee, emp, nominee, attendant, attender, (?:account|card|a/c) holder, father, mother, husband, wife, spouse, guardian,
  customer, applicant, complainant, deceased, dependa?e?nt, subscriber, child, baby, mareez, mariz, rogi`;

/**
 * In Hindi and Marathi, Bengali and Assamese, Gujarati, Punjabi, Odia, Tamil, Telugu, Kannada, Malayalam and Urdu.
 * These are stems, as most of those languages join `of` to the word.
 */
export const INDIAN_PEOPLE = `रोगी, मरी[ज\u095b], रुग्ण(?!ालय), पेशंट, पेशेंट, बीमित, बीमाधारक, विमाधारक, लाभार्थी, রোগী, ৰোগী, દર્દી, ਮਰੀ[ਜ\u0a5b],
  ରୋଗୀ, நோயாளி, రోగి, పేషెంట్, ರೋಗಿ, രോഗി, مریض`;
export const INDIAN_NAME = 'नाम, नाव, नांव, নাম, નામ, ਨਾਮ, ਨਾਂ, ନାମ, ନାଁ, பெயர், పేరు, ಹೆಸರು, പേര്, نام';
export const INDIAN_OTHERS = `अस्पताल, चिकित्स, रुग्णालय, हॉस्पिटल, डॉक्टर, कंपनी, बैंक, बँक, दवा, औषध, बीमारी, হাসপাতাল, ডাক্তার, હોસ્પિટલ,
  ડૉક્ટર, ડોક્ટર, ਹਸਪਤਾਲ, ਡਾਕਟਰ, ଡାକ୍ତର, மருத்துவ, நிறுவன, ఆసుపత్రి, ఆస్పత్రి, డాక్టర్, వైద్య, ಆಸ್ಪತ್ರೆ, ವೈದ್ಯ, ആശുപത്രി, ഡോക്ട, ہسپتال, ڈاکٹر`;

/** What else has a name on a form. */
export const OTHERS = `hospital, doctor, dr, surgeon, consultant, physician, insurer, insurance, company, corporate, employer,
  tpa, payer, provider, bank, branch, product, plan, scheme, drug, medicine, test, item, procedure, disease, file, lab, ward`;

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
  about above absent again against all already always am any approval approved ask asks attach back below between both
  brother brought call called cannot cash check cheque complaint dated daughter dear deduction discount due
  during each emp employee estimate final first follow free get gets give given go goes gone him how i just keep kept kindly
  know last later left letter like made madam make many me more much my next nominee off ok once only other out over own
  pay payment proposer query re reg regarding rejected reply reports request rs said saw see seen send sent
  settled settlement sir sister some staff surgery take taken tell than them there these they those through till today told
  tomorrow too took until up upon us very we what when while whom why yesterday yet you your
  aaj aaya aayi aur hai hain ho hua hui ji ka kal ke ki ko liye mein nahi ne par se tha thi
  abdomen angio angiogram angiography ankle brain cholangiography contrast ent enterography excel film films hip imaging
  knee mbbs mch mri mrcp obg office ortho orthopaedics pelvis relapse scan shoulder spectroscopy spine tr urography venogram
  venography word checkup circular data direction file package plan sheet tariff boy girl warmer weight
  utr neft rtgs imps inr ccn dl consultant surgeon religion occupation time city approx documents docs
  platelet platelets hb bp creatinine sugar teams window multispeciality speciality cholangiogram stamp
  ক্লেম ક્લેમ ਕਲੇਮ கிளைம் క్లెయిమ్ ಕ್ಲೈಮ್ ക്ലെയിം
  done opinion fee fees intimation submission onset deadline dose
  क्लेम जी आज कल एवं तथा द्वारा वय आहे यांचा यांची यांचे यांना यांनी यांच्या दाखल आणि வயது அவர்கள் అని గారు గారి వయస్సు
  ವಯಸ್ಸು ಅವರು ಅವರ വയസ്സ് বয়স ઉંમર છે ਉਮਰ ਹੈ ବୟସ عمر ہے
  आयु उम्र लिंग है हैं था थी को का की के ने में से पर और भर्ती निदान दावा पॉलिसी आधार मोबाइल पता दिनांक डेंगू बीमा राशि`.split(/\s+/),
);

/** `Shri Ram Hospital` is not a person. */
export const PLACES =
  /^ ?(?:hospital|multispe|special|clinic|nursing|medical|health|general|insurance|diagnostic|lab|pharma|trust|अस्पताल|हॉस्पिटल|रुग्णालय)/i;
