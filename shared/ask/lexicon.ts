// All the words that Ask knows. Each list has spaces between its phrases, and `_` within one. Spaces, hyphens and
// case in a question make no difference.

/** These change no answer. A word that could must never be here: it stops the answer instead. */
export const HARMLESS = `a an the please pls plz kindly sir madam mam hi hello hey ok okay so just only also still yet
  currently current now right_now at_present as_of_now at_the_moment presently ever
  as_of_today as_on_today as_on_date all whole entire every there here that those these them they their its been be being
  am got get gets getting gone come came coming lying sitting stands_at made go goes going went we our us ours you u your i
  me he she of for with in on at to from by as into and but about regarding re against agnst towards related under_the
  within_the give tell let_me_know need_to_know want_to_know want_to_see like_to_see can_i_see can_i_get look_at see check
  can_you could_you will_you would_you can_u thanks thank_you exactly actually altogether overall together in_all already
  total totals sum quick quickly desk hospital our_hospital register book books record_of system morning evening
  insurance health general company_of handled handling handles managed assigned owned name_of
  hai hain he ho hua hui hue tha thi gaya gayi gaye ka ki ke ko se me mein pe par aur bhi to toh ye_sab sab sabhi saare sare
  abhi ab tak_ka wale wala wali kar karo do_na diya di dia de batao bata bataiye hamara hamare humara humne
  hume humko apna apne paas pas liye ke_liye raha rahi rahe pada pade padi kul bas sirf ji bhai the_same same done for_26as for_26as_matching for_audit for_the_meeting for_meeting for_review for_reconciliation for_accounts
  urgently asap immediately fast jaldi once kind_of list_out wanted to_go_home aa aayi aai send_me send_us bhejo 
  please_share bol bolo bolna btao bta at_all both either r d n ur his her him itself one_by_one whichever co cos ltd limited
  share provide fetch pull i_want i_need under_us
  si sa sb kuch koi jo jin jinka jinki jinke jinme jiska jiski jiske wo woh un unka unki unke uska uski uske usme
  hum ham hamari humare apni hue hui hoke rahi_hai karna karni karne karke kijiye dijiye dena lo na hi h kiye_hain everyone everybody everything asking via through
  thru across having can could know looking mujhe kripya zara yaar ne kiya kiye our_end our_side if_any as_well too
  put_together combined grand lie lies`;

export const SENSES = {
  // What kind of sentence it is.
  asks: `what whats wat wht which when did does do is are was were has have hav had any anything anyone anybody something
    kya kab kaun kon kaunse kaunsa kaunsi konse konsa konsi kis kin kiska whether or_not or_not_yet ya_nahi check_if confirm_if ?`,
  how: 'how hw kaise',
  why: 'why y kyu kyun kyon reason problem issue',
  show: 'show list display dikhao dikha dikhaiye nikalo nikal summary statement_of report_of names pull_up bring_up details',
  find: `find search look_up lookup open_up where where_is status sts stand stands standing happened happening progress
    position kya_hua kahan kaha reached any_news any_update update_on any_reply`,
  order: 'mark record update set note log put enter note_down',
  not: `not no nothing never without cannot cant dont didnt doesnt hasnt havent hadnt isnt arent wasnt werent wont unable nahi
    nahin nhi nahe mat yet_to still_to need_to_be needs_to_be has_to_be have_to_be to_be left_to`,
  or: 'or ya',
  except:
    'except except_for other_than excluding apart_from besides leaving leaving_out leaving_aside leave_out exclude excl minus barring ignoring not_counting non',
  exceptThat: 'ke_alawa ke_siva chhod_ke chod_ke chhod_kar chodke chodkar',
  supposes: `if suppose supposing assuming assume agar maybe might probably hope hopefully think expect likely will shall
    would going_to gonna plan planning remind undo unmark by_mistake wrongly hold_on`,
  outOfReach: `delete erase wipe purge remove password login logout unblock bypass override disable rollback backdate forge
    fake ignore switch_off turn_off rule rules supervisor admin incentive assign reassign change edit alter add
    forecast predict`,

  // What it is about.
  thisClaim: 'this this_one it iska isme ye yeh is_claim',
  claim: 'claim clm case file bill packet patient pt patient_party party',
  claims:
    'claims cases files bills packets ones patients pts items entries accounts work worklist tasks requests people',
  appeal: 'appeal reconsideration grievance representation rebuttal',
  appeals: 'appeals reconsiderations grievances appealed under_appeal in_appeal after_appeal',
  letter: 'letter ltr',
  reply: 'reply replies replied answer answered respond responded response jawab',
  label: 'number id ccn claim_no claim_number claim_id case_no #',
  reference: 'utr utr_no utr_number neft docket docket_no docket_number pod pod_no awb ip ip_no ip_number ipd ipd_no',
  named: 'named called mr mrs ms smt shri',
  mine: 'my mine mera mere meri with_me to_me for_me on_me under_me do_i_have i_have have_i am_i i_own do_i_own my_plate',
  nobody:
    'unassigned unowned unallocated no_owner nobody no_one without_owner without_an_owner not_assigned not_assigned_to_anyone not_assigned_to_anybody no_clerk',
  noTpa: 'no_tpa without_tpa without_a_tpa without_any_tpa direct in_house_tpa',

  // One claim.
  draft: 'draft drft redraft compose write likh likho likhna prepare make create generate bana banao taiyar',
  contest: 'contest contesting fight challenge reconsider asking_them',
  blocked: `blocked block blocking blocks blkd stopped stopping roka rok ruk ruka red flagged held not_letting not_allowing
    not_going not_going_through not_submitting not_uploading nahi_ho_raha nahi_ja_raha not_submit cannot_submit cant_submit
    unable_to_submit cannot_upload cant_upload unable_to_upload`,
  ofBlock: 'msg message box badge notice banner warning alert flag submit upload portal guard',
  won: 'won win overturned overturn reversed successful succeeded jeet jeete jeeta jeette jeet_gaye in_our_favour in_our_favor',
  lost: 'lost lose loss losses upheld dismissed failed haar haare hare turned_down no_luck',
  partial: 'partly partial partially part in_part half aadha',
  full: 'full fully in_full poora pura without_any_deduction without_deduction no_deduction',
  again: 'again phir_se',
  aside: 'no_reply_yet no_response_yet nothing_received nothing_paid not_a_rupee',
  outOf: 'out_of',
  meSe: 'me_se mein_se',

  // A kind of claim.
  history: `wins winning worked works helped chance chances odds similar like_this precedent precedents usually any_luck luck
    worth_fighting worth_appealing success success_rate win_rate strike_rate rate track_record history argument arguments
    tactic tactics experience fared fare past previous previously earlier old_cases last_time last_times pehle chala how_did`,
  needs: `need needs needed require requires required req reqd requirement requirements necessary compulsory mandatory must
    checklist chklist zaroori chahiye lagenge lagega lagte attach enclose include want wants kya_kya should`,
  papers: 'documents document docs doc papers paper report reports enclosures attachments kagaz kaagaz',
  ofIllness:
    'says said saying citing stating due_to because because_of on_account_of wajah wajah_se karan surgeries replacements surgery operation replacement fever disease treatment procedure basis ground grounds clause',

  // The register.
  count: 'how_many count number_of no_of nos kitne kitni_files',
  money: 'how_much hw_much amount amounts amt money rupees rs inr ₹ value worth kitna kitni paisa paise figure',
  payment: 'payment payments',
  owed: `due_to_us due_amount amount_due udhar baqi aane_hai aani_hai lene_hai owe owes owed owing outstanding o/s receivable receivables balance_due balance balances bal unpaid dues baaki baki bakaya
    bakaaya unsettled to_receive to_collect to_come aana_hai aana lena_hai lena payable`,
  stuck: 'holding held_back sitting_on withholding stuck tied_up locked_up held_up atka atke atki fasa',
  pending:
    'pending pndg pend awaiting awaited waiting waiting_for waiting_on await left remaining remain remains backlog',
  due: `due deadline deadlines last_date urgent to_do todo expiring expire expires crossing running_out tat work_on
    need_action needs_action action attention need_attention needs_attention should_i_do do_i_need_to_do reminder reminders`,
  overdue: 'overdue past_due past_deadline past_the_deadline past_their_deadline missed breached',
  late: 'late delayed delay delaying',
  chase: 'chase chased chasing follow_up follow_ups followup worth_chasing should_chase',
  escalate: 'escalate escalated escalation escalations',
  open: 'open active ongoing live unresolved',
  closed: 'closed',
  sent: `sent send sending dispatch dispatched despatch despatched dispatching couriered courier submitted submission posted
    mailed emailed mail uploaded filed gone_out went_out bhej bheja bheji bheje`,
  unsent:
    'unsent undispatched unsubmitted to_send to_dispatch to_submit to_courier to_go ready_to_send ready_for_dispatch nahi_gayi nahi_gai not_gone bhejna bhejni bhejne',
  paid: 'paid pay pays received receive recd rcvd collected collect collection collections credited receipts realised mila mile aaya aya aaye came_in come_in',
  settled: 'settled settle settlement settlements cleared',
  recovered: 'recovered recover recovery recoveries won_back win_back got_back get_back',
  tax: 'tds tax tds_deducted tax_deducted tax_withheld',
  billed: 'billed billing bill_amount bill_amt bill_value claimed claim_amount claim_value',
  approved:
    'approved approve finally_approved finally_authorised approval approvals authorised authorized sanctioned allowed accepted',
  short:
    'short short_paid paid_short short_pay short_payment short_payments short_settled short_settlement underpaid under_paid paid_less paid_less_than less_payment less_paid kam_payment short_receipt short_receipts shortfall_in_payment payment_shortfall cut_after_approval deducted_after_approval deductions_after_approval cuts_after_approval short_paying short_pays kam_aaya kam_mila',
  cut: 'deduction deductions deducted deduct deducts withheld cut cuts katoti kata kaata disallowed',
  disputed: 'disputed dispute disputes in_dispute under_dispute contested',
  denied:
    'denied deny denies denial denials rejected reject rejects rejection rejections repudiated repudiation rej refused declined',
  query: 'query queries queried under_query in_query deficiency deficiencies qry',
  unanswered: 'unanswered unreplied',
  raised: 'raised raise',
  admitted: 'admitted admit admn adm admission admissions bharti',
  inHospital: 'in_hospital in_the_hospital in_house in_the_house inpatient inpatients on_the_ward in_the_ward',
  discharged: 'discharged discharge discharges disch chutti went_home gone_home',
  limit: 'limit time_limit',
  atStage: 'stage',
  days: 'old aged since_discharge after_discharge from_discharge purane purana',
  ageing: 'ageing aging ageing_report aging_report ageing_analysis age_bucket age_buckets buckets bucket age',

  // Ranks and groups.
  each: 'wise each per breakup break_up breakdown break_down split grouped',
  who: 'who whom whose kaun_kaun kiske',
  most: 'high_to_low highest_to_lowest descending amount_wise most top highest largest biggest maximum max big sabse_zyada sabse_jyada sabse_bada sabse_bade worst',
  least: 'least lowest smallest fewest minimum sabse_kam',
  oldest: 'oldest longest oldest_first sabse_purana sabse_purane',
  newest: 'newest latest most_recent',
  ordered: 'first sorted sort ranked rank',
  payers:
    'payer payers payor insurer insurers scheme schemes insurance_co insurance_cos ins_co insurance_company insurance_companies company companies',
  tpas: 'tpa tpas',
  owners: 'clerk clerks owner owners staff person executive user users team_member',

  // Bounds and times.
  above:
    'over above more_than greater_than older_than beyond crossed crossed_the past_the exceeded exceeding exceeds longer_than bigger_than higher_than >',
  atLeast: 'at_least >=',
  below: 'under below less_than lower_than lesser_than smaller_than younger_than newer_than <',
  upTo: 'up_to within at_most <= till until',
  orMore: '+ plus or_more and_above or_above or_older and_older',
  seZyada: 'se_zyada se_jyada se_upar se_purane se_purana se_upar_ke',
  seKam: 'se_kam',
  between: 'between btw betn',
  since: 'since',
  onwards: 'to_till_date to_till_now to_today to_now onwards onward se_ab_tak',
  tillNow: 'so_far till_date to_date till_now abhi_tak ab_tak till_today up_to_now upto_date up_to_date',
  ofPeriod: 'period date during',
  before: 'before b4 prior_to',
  after: 'after',
  asOn: 'as_on as_of as_at',
  ago: 'ago back',
  last: 'last pichle pichhle pichla prev',
  next: 'next agle',
  today: 'today todays tonight aaj',
  yesterday: 'yesterday yesterdays',
  kal: 'kal',
  dayBefore: 'day_before_yesterday',
  tomorrow: 'tomorrow tmrw tmr',
  thisSpan: 'iss',
};

/** Phrases that stand for one value of a field, beside the names in that field's own catalogue. */
export const VALUES = {
  unit: {
    day: 'day days din dino dinon',
    week: 'wk week weeks hafte hafta',
    month: 'mth mths month months mahine mahina',
    quarter: 'qtr quarter quarters',
    year: 'yr year years saal calendar_year',
    financialYear: 'fy fin_year fin_yr financial_yr financial_year fiscal_year',
  },
  hours: { 1: 'minute minutes min mins', 60: 'hour hours hr hrs ghanta ghante' },
  quarter: { 0: 'q1', 1: 'q2', 2: 'q3', 3: 'q4' },
  stage: {
    preauth:
      'preauth preauths preauthorisation preauthorisations preauthorization preauthorizations preauth_request preauth_requests initial_approval',
    enhancement: 'enh enhancement enhancements enhancement_request enhancement_requests',
    discharge: `final_bill_approval final_approval final_approvals final_authorisation final_authorisations final_authorization final_auth
      discharge_approval discharge_approvals discharge_authorisation discharge_authorisations discharge_request discharge_requests`,
  },
  claimType: { cashless: 'cashless', reimbursement: 'reimbursement reimbursements reimb' },
  diagnosisGroup: {
    gastroenteritis: 'gastro',
    knee_osteoarthritis: 'knee',
    coronary: 'heart cardiac stent',
    maternity: 'delivery deliveries',
    gallstones: 'gall_bladder',
  },
  reason: {
    hospitalization_not_justified: 'opd opd_convertible not_justified unjustified hospitalisation_not_justified',
    pre_existing_disease: 'ped pre_existing non_disclosure',
    room_rent_cap: 'room_rent room_cap room_capping room_rent_capping room_rent_limit proportionate',
    delayed_intimation: 'intimation late_intimation late_submission',
    non_payable_items: 'non_payable non_payables nme consumables',
    sub_limit: 'capping copay',
    policy_exclusion: 'exclusion exclusions',
  },
};

/** Known phrases that hold a known word, and mean something else. */
export const UNUSABLE = 'day_care intensive_care critical_care take_care home_care written_off write_off how_long';
