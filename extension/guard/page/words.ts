/** How portals word their controls, lists and headings. Hindi has no word boundary that `\b` knows, hence `any`. */
// The mark lets the guard's first script leave out the words that only the scrubber uses.
/* @__NO_SIDE_EFFECTS__ */
function any(...phrases: RegExp[]): RegExp {
  return new RegExp(`(?<![a-z])(?:${phrases.map(({ source }) => source).join('|')})(?![a-z])`, 'i');
}

export const SEND = any(
  /(?:re-?)?submit|(?:re-?)?send|lodge|dispatch|transmit|forward to|push to|release to|hand ?over|finali[sz]e/,
  /(?:file|raise|register|initiate|post|create|complete|process|confirm|forward|generate) (?:the |this |my |final )?(?:claim|appeal)(?! (?:form|n[ou]|id|details|summary|pdf))/,
  /(?:upload|transfer|route|move|share|proceed) (?:\w+ ){0,2}(?:to|with) (?:the )?(?:tpa|insurer|payer)|^forward$|claim now/,
  /(?:request|apply for|seek|initiate|put up for) (?:final |discharge )?(?:approval|authori[sz]ation|settlement|payment|reimbursement)/,
  /upload (?:&|and) (?:finish|close (?:case|claim))|(?:final|confirm|complete) submission|save (?:&|and) forward|jama kare[ni]?|bheje[ni]?/,
  /जमा|भेज|सबमिट|प्रस्तुत|प्रेषित|दाखिल|दर्ज कर|पाठवा|सादर|சமர்ப்பி|அனுப்பு|సమర్పించ|ಸಲ್ಲಿಸ|জমা/,
);

/** Sends, whatever else it does: "Verify OTP and submit", "Submit and print a copy". */
export const SENDS_AS_WELL = /(?:and|&) (?:submit|lodge|send claim)(?: claim)?\W*$|^submit (?:claim )?(?:and|&|with)/i;

/** With one of these, a sending word can only mean the packet. */
export const THE_PACKET = any(
  /claim|appeal|final|tpa|insurer|payer|packet|approval|settlement|reply|response/,
  /दाव|क्लेम/,
);

/** Other things that a page can send: "Send OTP", "Submit feedback", "Submit later". */
export const SOMETHING_ELSE = any(
  /draft|later|otp|code|link|sms|e-?mail|message|chat|feedback|rating|survey|ticket|reminder|note|comment|copy/,
  /(?:submit|send) (?:a |your )?(?:query|question|enquiry|complaint)(?! re)|help ?desk|support|call ?back|search|password/,
  /how to|do not|don['’]t|without|back|cancel|status|history|guide(?:lines?)?|to (?:\w+ )?(?:doctor|patient|printer|billing|me|supervisor|colleague)|internal/,
  /ड्राफ़?्ट|मसौदा|प्रारूप|बाद में|ओटीपी|संदेश|सुझाव|प्रतिक्रिया|खोज/,
);

export const REMOVE = any(
  /remove|delete|del|discard|detach|unlink|withdraw|clear|reset|trash|bin|undo|^x$/,
  /[×✕✖✗❌🗑]|हटा|मिटा|निकाल/u,
);

export const ADD = any(/(?:re-?)?upload|add|attach/, /^\+$|अपलोड|जोड़|संलग्न/);

/** On a button that leaves the form unsent. */
export const BACK = any(/previous|prev|back/, /पिछल|पीछे|वापस/);

/** Moves through a wizard, and so posts a part of the claim without sending it. */
export const STEP = any(/next|(?<!for )review|preview|step \d|अगल/, BACK);

/** A step on one portal and the send on another. The page has to tell. */
export const ONWARD = any(/continue|proceed|go ahead/, /आगे|जारी/);

export const AGREE = any(/yes|ok(?:ay)?|confirm|agree|accept|done|finish|verify/, /हाँ|हां|ठीक|पुष्टि/);

/** "Save" alone is a draft beside a Submit button, but it is the send on a form that has no other. */
export const SAVE = any(/save|update/, /सहेज|सुरक्षित|सेव/);

/** Harmless, unless the form has no other way to send it: "Check in", "Validate", "Close claim file". */
export const CHECKS = any(/check|validate|get|close (?=claim|case|file)\w+/);

export const HARMLESS = any(
  /browse|choose|select|pick|scan|replace|view|show|open|print|download|export|close|no|edit|help|home|menu|refresh/,
  /find|look ?up|fetch|filter|eligibility|(?:re)?calculate|estimate|park|hold|keep|exit|extend|stay|ask|track/,
  /log ?(?:in|out|off|on)|sign(?:ed)? ?(?:in|out|off)/,
  /चुनें|देखें|रद्द|बंद|नहीं|लॉग|प्रिंट|जाँच|जांच|सहायता/,
);

/** Names a box of fields that sits on the claim page but is about something else. */
export const ASIDE = any(
  /search|find|look ?up|filter|track|feedback|rate|rating|chat|message|help|help ?desk|support|ticket|contact|question/,
  /password|user ?(?:id|name)|log ?in|sign ?in|subscribe|newsletter|call ?back/,
  /खोज|सुझाव|संदेश|सहायता/,
);

/** In an address or a postback target. */
export const SENDING_ADDRESS = any(/submit|submission|lodge|dispatch|finali[sz]e|send/);
export const HARMLESS_ADDRESS = any(
  /drafts?|auto ?save|search|look ?up|suggest|validate|eligibility|preview|calculate|otp|captcha|feedback|chat/,
  /notes?|comments?|messages?|help|support|tickets?|call ?back|refresh/,
  /ping|heartbeat|keep ?alive|session|log ?(?:in|out)|token|analytics|telemetry|metrics|collect|track|logs?|events?/,
);
export const UPLOAD_ADDRESS = any(/uploads?|attach(?:ments?)?|documents?|docs?|files?/);

export const FILE_NAME =
  /[\p{L}\p{M}\d)\]_-]\.(?:pdf|jpe?g|png|tiff?|gif|bmp|webp|heic|txt|rtf|docx?|xlsx?|zip)(?![a-z\d])/iu;

/** Said of a document that the portal has. */
export const PRESENT = any(
  /uploaded|attached|received|submitted|verified|accepted|available|on (?:file|record)|added|done|view|replace/,
  /saved|stored|approved(?! am)|completed|complete$|ok|download|under (?:review|verification|scrutiny)|pending (?:verif|review)\w*/,
  /\d\.\d+ ?[km]b|[1-9] ?kb|[1-9]\d? files?|[✓✔✅]|प्राप्त|संलग्न|अपलोड (?:किया|हो|की)|देखें/,
);

/** Said of a document that it does not have, though its name may still be on the page. */
export const ABSENT = any(
  /(?:not|yet to be|to be|must be|should be|never) (?:yet )?(?:uploaded|attached|received|submitted|available|added|accepted|on file)/,
  /no (?:files?|documents?)(?! (?:chosen|selected))|0 files?|missing|awaited|awaiting upload|upload pending|pending upload/,
  /removed|deleted|withdrawn|discarded|rejected|failed|error|invalid|too large|exceeds|expired|illegible|unreadable/,
  /अप्राप्त|नहीं|हटाया|हटाई|अस्वीकृत|विफल/,
);

/** Said of a file or a send that the portal turned down. */
export const REFUSED = any(
  /fail(?:ed|ure)?|errors?|invalid|rejected|unable|could not|try again|not (?:allowed|supported|accepted)|unsupported/,
  /unsuccessful|(?:was|has) not (?:been )?(?:uploaded|saved|stored)|virus (?:was )?(?:found|detected)|infected|corrupt\w*|denied|timed out/,
  /too (?:large|big)|(?:larger|bigger) than|exceed(?:s|ed)|(?:must|should) be (?:under|below|less|smaller)|only .* allowed|विफल/,
);

/** Said of a send that the portal took. */
export const ACCEPTED = any(/success\w*|(?<!not (?:be |been )?)(?:submitted|received|registered|lodged)|thank you|सफल/);

/** The state of a file that is chosen but still waits for its own Upload button. */
export const WAITING = any(/pending(?! (?:verif|review|approv|scrut)\w*)/, /लंबित/);

export const SPECIMEN = any(
  /sample|specimen|template|blank|example|e\.g|such as|for instance|like|guidelines?|instructions|requirements/,
  /(?:format|proforma|checklist)(?=\.\w)|name (?:your|the|each) files?|नमूना/,
);

/** Over a list whose every row is a document that the portal has. */
export const UPLOADED_LIST = any(
  /(?:uploaded|attached|received|submitted|existing|added) (?:documents?|files?|papers)/,
  /(?:documents?|files?|papers) (?:already )?(?:uploaded|attached|received|submitted|added|on (?:file|record))/,
  /(?:already|previously) (?:uploaded|received|on file|with us)|(?:uploaded|received) (?:earlier|so far)|^(?:uploaded|received|on file)$|संलग्न दस्तावे|अपलोड किए/,
);

/** Over a list of what is wanted, even if it also says "attached". */
export const CHECKLIST = any(/required|mandatory|check ?list|needed|be|not|pending|missing/, /आवश्यक/);

/** On a button that opens the file chooser. */
export const PICKS_FILE = any(/(?:re-?)?upload|attach|browse|choose|select|add|replace/, /अपलोड|चुनें/);

export const DROP_ZONE = any(/drag|drop (?:\w+ ){0,3}here|drop (?:files?|documents?)|dropzone/, /खींच|छोड़ें/);

/** A slot that takes anything, whatever examples its label gives. */
export const CATCH_ALL = any(
  /^(?:any )?others?|^(?:supporting|remaining|all) doc\w*|additional|miscellaneous|misc|except|other than/,
  /अन्य/,
);

/** Advice beside a slot, which is there whether or not the slot is filled. */
export const HINT = any(
  /(?<!(?:exceeds|than|over) (?:the )?)(?:max(?:imum)?|up ?to|under|below|less than|within|limit)(?=.*\d ?[km]b)|[km]b (?:max|each|limit)|(?:max\w*\.?|up ?to) \d+ files?/,
  /(?:allowed|supported|accepted|permitted) (?:formats?|types?|files?)|formats?|only|(?:pdf|jpe?g|png)(?:, | ?\/ ?| or )\w+/,
  /will be|must|should|shall|may be|can be|if|once|unless|ensure|duly|are (?:rejected|not accepted)|अधिकतम/,
);

/** In "Estimate (not the final bill)", the document that comes next is another one. */
export const NOT_ITSELF = any(/against|towards|as per|match\w*|not|except|excluding|other than|until|instead of/);

/** In "Break-up of final bill", what follows is only mentioned. */
export const ONLY_MENTIONS = any(/supporting|must|should|if|from|for|of|in/);
