import type { Signs } from './signs';

/** Bills, receipts and prices. */
export const MONEY_SIGNS = {
  hospital_bill: {
    retells: true,
    titles: `final (?:hospital |ip |in patient |tax )?(?:bill|invoice), (?:in patient|ipd?|hospital|discharge|consolidated|summary|main) (?:bill|invoice),
      bill (?:summary|detail), (?:itemi[sz]ed|detailed|item wise|date wise) (?:\\w+ )?(?:bill|statement|charge|invoice), (?:bill )?break (?:up|down)(?: of \\w+)?,
      statement of (?:account|charge), (?:अंतिम|विस्तृत|अस्पताल) बिल,
      (?:in patient|ipd?) bill of supply, (?:detailed|itemi[sz]ed) break up(?: of \\w+)?, charge (?:sheet|detail|list), patient ledger`,
    strong: `(?:room|bed|ward) (?:rent|charge), nursing (?:charge|care|fee), (?:ot|theatre|icu) charge, (?:surgeon|consultant|doctor|professional|consultation)s? (?:fee|charge|visit),
      net (?:payable|amount|bill), (?:gross|total) bill, gross (?:amount|total), less (?:advance|deposit|discount), (?:balance|amount) (?:due|payable),
      bill (?:no|date), कुल (?:राशि|योग),
      (?:service|particular|description|item)s?\\b[^\\n]{0,30}(?:qty|unit|rate)[^\\n]{0,20}(?:amount|amt|total)[^]{0,900}(?:bed|room|visit|nursing|ward|icu), (?:carried|brought) forward, (?:patient|payer|tpa|insurer) (?:share|payable), कमरा, देय`,
    weak: `amount, total, sub total, qty, rate, particular, pharmacy, investigation, consumable, discount, billing, e o e, service,
      package, bill, advance, grand total, बिल`,
  },
  pharmacy_bill: {
    titles: `(?:pharmacy|medicine|drug|chemist) (?:tax |sale |cash |credit )?(?:bill|invoice|memo|receipt), (?:cash|credit) memo, retail invoice,
      medical store, दवा बिल`,
    strong: `d l no, drug licen[cs]e, pharmacist, chemist, druggist, medical (?:store|hall), medicals, medicos, (?:medicine|good)s once sold,
      batch[^\\n]{1,30}exp(?:iry)?, exp(?:iry)?[^\\n]{1,30}(?:mrp|qty), 3004,
      prescribed by, मेडिकल स्टोर, (?:tab|inj|cap|syp)\\b[^\\n]{0,50}\\d\\d/\\d\\d(?:\\d\\d)?  [^\\n]{0,30}\\d\\.\\d\\d`,
    weak: `pharmacy, mrp, hsn, gstin, [cs]gst, tab, inj, strip, qty, invoice, total, round off,
      batch, exp, sale, mfr`,
  },
  implant_invoice: {
    titles: '(?:implant|stent|iol|lens|mesh|device) (?:tax |purchase )?(?:invoice|bill|sticker|label)',
    strong: `(?:femoral|tibial|acetabular) (?:component|tray|insert|stem|cup|base plate)[^\\n]{0,100}\\d{3}, (?:sticker|label)s? (?:is |are )?(?:affixed|pasted|attached|enclosed),
      (?:invoice|hsn|gstin)[^]{0,700}(?:implant|stent|intra ocular|iol|mesh|prosthesis|locking|screw|pacemaker|femoral), 9021\\d*, nppa, udi,
      lot(?: no)?[^]{0,300}(?:stent|iol|lens|mesh|implant|plate|screw|femoral)`,
    weak: 'tax invoice, hsn, gstin, [csi]gst, lot, serial no, s/n, sticker, cat(?:alogue)? no, challan, (?:bill|ship) to, surgicals, implant',
  },
  payment_receipt: {
    titles:
      '(?:payment|money|advance|deposit|cash|settlement|official) (?:receipt|voucher|acknowledge?ment), receipt, (?:भुगतान )?रसीद',
    strong: `received with thanks, received from, receipt (?:no|number|date), (?:a|the) sum of, mode of payment, payment mode, amount (?:received|paid),
      payment (?:successful|received), subject to reali[sz]ation, revenue stamp, प्राप्त,
      received (?:rs|inr|₹|an amount|payment), paid (?:in full|successfully|to), against (?:final )?bill, सधन्यवाद`,
    weak: `cashier, towards, rupees, advance, deposit, upi, cash, card, transaction, only, received, paid,
      thanks, neft, रुपये, नकद`,
  },
  cancelled_cheque: {
    titles: `cancelled(?: cheque)?, c a n c e l l e d,
      रद्द`,
    strong: `or bearer, or order, please sign above, payable at par, valid for (?:3|three) months, cts 2010, या धारक को, cancelled[^]{0,400}ifsc?, ifsc?[^]{0,400}cancelled,
      या धारक`,
    weak: 'ifsc?, ifs code, micr, a/c no, bank, branch, pay, rupees, savings',
  },
  tariff_card: {
    retells: true,
    titles: `tariff, (?:rate|price) (?:card|list|schedule|chart|sheet), schedule of (?:charge|rate|fee), package (?:rate|list|price), room (?:rate|charge)s,
      दर सूची,
      schedule of (?:\\w+ )?charges(?: agreed)?, (?:agreed|negotiated) (?:rate|package|charge)`,
    strong: `(?:rate|tariff|charge|price)s? (?:are |is )?(?:effective|valid|applicable|subject to), w e f, effective from, package (?:rate|include|exclude),
      agreed (?:rate|tariff), (?:general ward|twin sharing|semi private)[^]{0,200}(?:deluxe|single|suite|private), tariff,
      general[^\\n]{0,30}(?:twin|semi|sharing)[^\\n]{0,30}(?:single|private|deluxe), (?:implant|consumable)s? (?:are )?(?:extra|at actual|at mrp), under (?:the )?mou`,
    weak: `per day, package, gipsa, ppn, mou, category, rate, inclusive, exclud\\w+, per visit, revision,
      agreed, valid, extra`,
  },
} satisfies Record<string, Signs>;
