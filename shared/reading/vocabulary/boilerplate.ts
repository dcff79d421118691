import { wholeWords } from '../../text/phrases';

/** Headings over words that speak of claims in general. */
export const NOTICE_HEADING =
  /^(?:faqs?|frequently asked|help\b|need help|common (?:reasons|denial|rejection|quer)|top (?:reasons|denial)|why (?:are|do) claims|did you know|tips?\b|news|latest news|announcements?|notices?(?: board)?:?$|circulars?|what'?s new|legend|glossary|disclaimer|terms (?:and|&) conditions|general (?:terms|conditions|instructions|exclusions)|(?:standard|policy) (?:exclusions|terms)|important (?:notes?|information|instructions|notice)|how to|know your|our (?:insurer|insurance )?partners|quick links|(?:previous|past|other|related|earlier|recently viewed|linked) (?:claims|cases)|recently viewed|अक्सर पूछे)/i;

/** The same, where it opens a paragraph: "Terms: 1. Room rent above the limit is borne by the insured." */
export const NOTICE_OPENING =
  /^(?:terms(?: (?:and|&) conditions)?(?: of \w+)?|t ?& ?c|conditions(?: of \w+)?|disclaimer|general (?:notes?|information|instructions)|standard (?:terms|exclusions|conditions)|tips?|faqs?) ?:/i;

/** Class names and ids of the same. */
export const NOTICE_NAME =
  /(?:^|[\s_-])(?:faqs?|help|news|ticker|marquee|announcements?|legend|disclaimer|promo|cookies?|tooltip|tips?)(?:$|[\s_-])/i;
export const MENU_NAME =
  /(?:^|[\s_-])(?:nav|navbar|sidenav|menu|menubar|breadcrumbs?|pagination)(?:$|\s)|^(?:site-|page-)?footer$/i;

/** A sentence about what may happen, or happens in general, and not about what was decided on this claim. */
export const HYPOTHETICAL = wholeWords([
  /^(?:\W*|note\W+)(?:if|in case|should|unless|where|when|once|any|all claims|claims|in the event|for example|for your information|e\.g|why|how|what)/,
  /if (?:you|we|the|any|not|no|approved|there|it|they|these|aggrieved|dissatisfied|found|[\w-]+ (?:is|are))|failing which|otherwise|else|liable (?:to|for)|subject to/,
  /(?:may|might|can|could|will|shall|would) (?:also |then )?(?:lead|result|attract|be (?:treated|rejected|denied|closed|repudiated|deducted|borne|cancelled|recovered|void))/,
  /(?:you|member|insured|patient) (?:may|can) (?:\w+ )?(?:pay|file|submit|apply|claim|approach|write|appeal|contact|seek|lodge)/,
  /not (?:an? |to be \w+ as (?:an? )?)(?:denial|rejection|admission of|guarantee|approval)|neither \w+ nor|ombudsman|system[ -]generated|confidential/,
  /(?:common|frequent|usual|typical) (?:reasons?|causes?|grounds?)|most claims|for (?:your )?(?:general )?information(?: only)?[,:]|(?:other|standard|general) (?:standard )?exclusions (?:are|include)|for example|e\.g|to avoid|beware|यदि|अगर|अन्यथा/,
]);
