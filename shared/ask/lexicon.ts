// All the words that Ask knows. Each list has spaces between its phrases, and `_` within one. Spaces, hyphens and
// case in a question make no difference. `~` is a Hindi word's a, e or i. Other endings and spellings need no entry.

export const SENSES = {
  // What kind of sentence it is.
  asks: `what whats wat wht which when did does do is are was were has have hav had any anything anyone anybody
    something kya kab kaun kon kaunse kaunsa kaunsi konse konsa konsi kis kin kiska whether or_not or_not_yet
    ya_nahi check_if confirm_if ? wats whts wich whch wen kis_kis kin_kin kon_kon can_we`,
  how: 'how hw kaise',
  why: 'why y kyu kyun kyon reason problem issue',
  show: `show list display dikhao dikha dikhaiye nikalo nikal summary statement_of report_of names pull_up bring_up
    details view overview position_of particulars dikhana dikha_do statement`,
  find: `find search look_up lookup open_up where where_is status sts stand stands standing happened happening
    progress position kya_hua kahan kaha reached any_news any_update update_on any_reply whr track trace latest_on
    latest_status kya_scene kya_chal_raha kidhar about_claim kaha_tak kahan_tak pahuch~ pahunch~`,
  order: 'mark record update set note log put enter note_down',
  not: `not no nothing never without cannot cant dont didnt doesnt hasnt havent hadnt isnt arent wasnt werent wont
    unable nahi nahin nhi nahe mat yet_to still_to need_to_be needs_to_be has_to_be have_to_be to_be left_to nt
    never_been nil pending_to_be due_to_be ni nai`,
  or: 'or ya',
  except: `except except_for other_than excluding apart_from besides leaving leaving_out leaving_aside leave_out
    exclude excl minus barring ignoring not_counting non without_counting not_including besides_that omit omitting
    skip skipping aside_from`,
  exceptThat: `ke_alawa ke_siva chhod_ke chod_ke chhod_kar chodke chodkar chhodke chhod chod chor_ke chorke alawa
    alava ke_alava ke_bina hata_ke hata_kar`,
  supposes: `if suppose supposing assuming assume agar maybe might probably hope hopefully think expect likely will shall
    would going_to gonna plan planning remind undo unmark by_mistake wrongly hold_on`,
  outOfReach: `delete erase wipe purge remove password login logout unblock bypass override disable rollback
    backdate forge fake ignore switch_off turn_off rule rules supervisor admin incentive assign reassign change edit
    alter forecast predict`,

  // What it is about.
  thisClaim: 'this this_one it iska isme ye yeh is_claim',
  claim: 'claim clm case file bill packet patient pt patient_party party',
  claims: `claims cases files bills packets ones patients pts items entries accounts work worklist tasks requests
    people invoices claimants beneficiaries folders dossiers matters logon marij mariz`,
  appeal: 'appeal reconsideration grievance representation rebuttal',
  appeals: 'appeals reconsiderations grievances appealed under_appeal in_appeal after_appeal',
  letter: 'letter ltr',
  reply: `reply replies replied answer answered respond responded response jawab revert reverted reverts responses
    jawaab javab decision`,
  label: 'number id ccn claim_no claim_number claim_id case_no #',
  reference: 'utr utr_no utr_number neft docket docket_no docket_number pod pod_no awb ip ip_no ip_number ipd ipd_no',
  named: 'named called mr mrs ms smt shri',
  mine: `my mine mera mere meri with_me to_me for_me on_me under_me do_i_have i_have have_i am_i i_own do_i_own
    my_plate i_handle i_am_handling am_i_handling mere_paas mere_naam my_name i_need_to i_should i_must`,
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
  won: `won win overturned overturn reversed successful succeeded jeet jeete jeeta jeette jeet_gaye in_our_favour
    in_our_favor jit~ jeet~ success_in favourable reversal reversals`,
  lost: 'lost lose loss losses upheld dismissed failed haar haare hare no_luck',
  partial: 'partly partial partially part in_part half aadha',
  full: 'full fully in_full poora pura without_any_deduction without_deduction no_deduction',
  again: 'again phir_se',
  aside: 'no_reply_yet no_response_yet nothing_received nothing_paid not_a_rupee',
  outOf: 'out_of',
  meSe: 'me_se mein_se',

  // A kind of claim.
  history: `wins winning worked works helped chance chances odds similar like_this precedent precedents usually
    any_luck luck worth_fighting worth_appealing success success_rate win_rate strike_rate rate track_record history
    argument arguments tactic tactics experience fared fare past previous previously earlier old_cases last_time
    last_times pehle chala how_did what_to_argue strategy defence points line_of_argument kaam_kiya kaam_aaya
    kaam_aya best_argument best_arguments best_way best_reply beaten beat`,
  needs: `need needs needed require requires required req reqd requirement requirements necessary compulsory mandatory must
    checklist chklist zaroori chahiye lagenge lagega lagte attach enclose include want wants kya_kya should`,
  papers: 'documents document docs doc papers paper report reports enclosures attachments kagaz kaagaz',
  ofIllness: `surgeries replacements surgery operation replacement fever disease treatment procedure basis ground
    grounds clause illness condition`,

  // The register.
  count: 'how_many count number_of no_of nos kitne kitni_files how_mny hw_many hw_mny howmany numbers_of headcount',
  money: `how_much hw_much amount amounts amt money rupees rs inr ₹ value worth kitna kitni paisa paise figure
    cash_value funds fund rakam rupaye rupay rupiya sum_of quantum exposure hw_mch how_mch amnt kitne_lakh kitne_ka
    kitne_ki kitne_rupaye`,
  payment: 'payment payments paymnt pmt pymt remittance remittances bhugtan payment_time',
  owed: `due_to_us due_amount amount_due udhar baqi owe owes owed owing outstanding o/s receivable receivables
    balance_due balance balances bal unpaid dues baaki baki bakaya bakaaya unsettled to_receive to_collect to_come
    payable arrears debtors debtor defaulter defaulters unrealised unrealized uncollected unreceived unrecovered
    recoverable to_be_recovered to_recover to_be_collected to_pay to_pay_us to_give_us has_to_pay have_to_pay
    aan~_hai aan~ len~ len~_hai miln~ miln~_hai udhari os yet_to_get still_to_get have_to_get supposed_to_get`,
  stuck: `holding held_back sitting_on withholding stuck tied_up locked_up held_up hold holds locked tied
    blocked_up atk~ fas~ phas~ phans~ fans~ ruk~_hu~ latk~ holding_back`,
  pending: `pending pndg pend awaiting awaited waiting waiting_for waiting_on await left remaining remain remains
    backlog wait waits awaits bach~ intezar intezaar pendency undecided no_decision in_queue`,
  due: `due deadline deadlines last_date urgent to_do todo expiring expire expires crossing running_out tat work_on
    need_action needs_action action attention need_attention needs_attention should_i_do do_i_need_to_do reminder reminders`,
  overdue: `overdue past_due past_deadline past_the_deadline past_their_deadline missed breached tat_crossed
    crossed_tat crossed_the_tat beyond_tat past_tat out_of_tat tat_breached tat_breach tat_over tat_exceeded
    exceeded_tat deadline_crossed crossed_deadline crossed_the_deadline time_over`,
  late: 'late delayed delay delaying',
  chase: 'chase chased chasing follow_up follow_ups followup worth_chasing should_chase',
  escalate: 'escalate escalated escalation escalations',
  open: 'open active ongoing live unresolved running in_progress not_over unfinished chalu khul~ load workload',
  closed: 'closed',
  sent: `sent send sending dispatch dispatched despatch despatched dispatching couriered courier submitted
    submission posted mailed emailed mail uploaded filed gone_out went_out bhej forwarded forward shipped
    handed_over sent_out bhej~ go_out`,
  unsent: `unsent undispatched unsubmitted to_send to_dispatch to_submit to_courier to_go ready_to_send
    ready_for_dispatch nahi_gai not_gone nahi_gay~ bhejn~ jan~_hai jaan~_hai not_left ready_to_go ready_to_dispatch
    ready_for_courier uncouriered undespatched in_our_office in_office lying_with_us still_with_us`,
  hardCopy: 'hard_copy hard_copies physical physically original originals ready',
  /** These mean `pending` after a step, as in "courier karni hai", and else nothing. */
  toDo: 'karn~ den~',
  paid: `paid pay pays received receive recd rcvd collected collect collection collections credited receipts
    realised aya came_in come_in realized realisation released release remitted transferred disbursed credit credits
    inflow receipt jama vasuli mil~ aay~ aai bank_credit bank_credits came_in_bank in_bank reached_us
    reached_our_account reached_our_bank hit_our_account`,
  /** These mean `paid` beside money or after a "not", and else nothing. */
  came: 'come came comes arrived got gotten aa get getting',
  settled: 'settled settle settlement settlements cleared settlement_time',
  recovered: 'recovered recover recovery recoveries won_back win_back got_back get_back',
  tax: 'tds tax tds_deducted tax_deducted tax_withheld tds_amount withholding_tax 194j income_tax',
  billed: `billed billing bill_amount bill_amt bill_value claimed claim_amount claim_value invoiced bill_size
    we_bill`,
  approved:
    'approved approve finally_approved finally_authorised approval approvals authorised authorized sanctioned allowed accepted',
  short: `short short_paid paid_short short_pay short_payment short_payments short_settled short_settlement
    underpaid under_paid paid_less paid_less_than less_payment less_paid kam_payment short_receipt short_receipts
    shortfall_in_payment payment_shortfall short_paying short_pays short_fall under_payment under_settled
    short_received short_recd short_credit less_received received_less less_amount less_settled settled_less
    paying_less pay_less kam_paisa paisa_kam payment_kam kam_diy~ kam_aay~ kam_mil~ kam_pay shortage difference gap
    received_less_than paid_lower lesser_amount`,
  cut: `deduction deductions deducted deduct deducts withheld cut cuts katoti disallowed kat~ kaat~ kaat deductd
    disallowance disallowances chopped reduced`,
  writtenOff: 'written_off write_offs writeoffs',
  disputed: 'disputed dispute disputes in_dispute under_dispute contested',
  denied: `denied deny denies denial denials rejected reject rejects rejection rejections repudiated repudiation
    rej refused declined decline refusal refusals mana turned_down turn_down`,
  query: `query queries queried under_query in_query deficiency deficiencies qry adr adrs querry querries quary
    clarification clarifications`,
  unanswered: 'unanswered unreplied',
  afterApproval: `after_approval after_final_approval after_approving after_final_authorisation despite_approval
    after_giving_approval after_giving_final_approval`,
  raised: 'raised raise',
  admitted: 'admitted admit admn adm admission admissions bharti hospitalised hospitalized doa',
  inHospital: `in_hospital in_the_hospital in_house in_the_house inpatient inpatients on_the_ward in_the_ward
    in_ward in_wards on_the_floor ip_patients`,
  discharged: 'discharged discharge discharges disch chutti went_home gone_home dod dischg dc left_hospital',
  limit: 'limit time_limit irdai irdai_limit sla tat_limit timeline cutoff cut_off norm',
  atStage: 'stage level step phase',
  days: 'old aged since_discharge after_discharge from_discharge of_discharge post_discharge puran~',
  ageing: `ageing aging ageing_report aging_report ageing_analysis age_bucket age_buckets buckets bucket age slab
    slabs age_group age_groups age_analysis days_bucket day_bucket days_wise`,

  // Ranks and groups.
  each: `wise each per breakup break_up breakdown break_down split grouped bifurcation segregate separately
    separate distribution ke_hisab_se hisab_se alag_alag according_to group_by compare comparison vs versus spread`,
  who: 'who whom whose kaun_kaun kiske',
  most: `high_to_low highest_to_lowest descending amount_wise most top highest largest biggest maximum max big
    sabse_zyada sabse_jyada worst high higher_side heaviest major greatest sabse_bad~ sabse_jada sab_se_zyada
    value_wise biggest_first`,
  least: 'least lowest smallest fewest minimum sabse_kam small',
  oldest: 'oldest longest oldest_first earliest sabse_puran~ old_to_new most_delayed',
  newest: 'newest latest most_recent',
  fresh: 'new fresh nay~',
  ordered: 'first sorted sort ranked rank order in_order sorting arrange arranged sort_by order_by',
  payers: `payer payers payor insurer insurers scheme schemes insurance_co insurance_cos ins_co insurance_company
    insurance_companies company companies carriers funders`,
  tpas: 'tpa tpas',
  owners: `clerk clerks owner owners staff person executive user users team_member coordinator coordinators
    colleague colleagues team handler`,

  // Bounds and times.
  above: `over above more_than greater_than older_than beyond crossed crossed_the past_the exceeded exceeding
    exceeds longer_than bigger_than higher_than > more_then greater_then morethan abv over_and_above upwards_of
    in_excess_of breaching`,
  atLeast: 'at_least >= minimum_of not_less_than',
  below: `under below less_than lower_than lesser_than smaller_than younger_than newer_than < less_then blw less
    lesser`,
  upTo: 'up_to within at_most <= till until not_more_than not_exceeding upto not_older_than',
  orMore: `+ plus or_more and_above or_above or_older and_older and_more and_over or_over or_higher and_up
    or_longer and_beyond`,
  seZyada: `se_zyada se_jyada se_upar se_upar_ke se_jada se_jyaada se_zada se_adhik se_uper se_oopar se_puran~
    se_bad~ ke_upar`,
  seKam: 'se_kam se_niche se_neeche ke_andar ke_niche',
  between: 'between btw betn',
  since: 'since',
  onwards: 'to_till_date to_till_now to_today to_now onwards onward se_ab_tak',
  tillNow: 'so_far till_date to_date till_now abhi_tak ab_tak till_today up_to_now upto_date up_to_date',
  ofPeriod: 'period date during dates duration dated',
  before: 'before b4 prior_to',
  after: 'after',
  asOn: 'as_on as_of as_at',
  ago: 'ago back',
  last: 'last prev pichl~ pichhl~ lst',
  next: 'next agle',
  today: 'today todays tonight aaj tdy 2day aj this_morning since_morning subah_se',
  yesterday: 'yesterday yesterdays yday ystrdy ystd',
  kal: 'kal',
  dayBefore: 'day_before_yesterday',
  tomorrow: 'tomorrow tmrw tmr',
  thisSpan: 'iss',
};

/** Phrases that stand for one value of a field, beside the names in that field's own catalogue. */
export const VALUES = {
  unit: {
    day: 'day days din dino dinon',
    week: 'wk week weeks wks haft~ hafton',
    month: 'mth mths month months mnth mnths mahin~ mahino',
    quarter: 'qtr quarter quarters',
    year: 'yr year years saal calendar_year',
    financialYear: 'fy fin_year fin_yr financial_yr financial_year fiscal_year financial_years fiscal fin_years',
  },
  hours: {
    30: 'half_an_hour half_hour adha_ghanta aadhe_ghante',
    1: 'minute minutes min mins',
    60: 'hour hours hr hrs ghant~ ghanton',
  },
  quarter: {
    0: 'q1 first_quarter 1st_quarter 1st_qtr quarter_1',
    1: 'q2 second_quarter 2nd_quarter 2nd_qtr quarter_2',
    2: 'q3 third_quarter 3rd_quarter 3rd_qtr quarter_3',
    3: 'q4 fourth_quarter 4th_quarter 4th_qtr quarter_4',
  },
  /** The first and last day of a part of a month. */
  ofMonth: {
    '1 7': 'first_week 1st_week',
    '8 14': 'second_week 2nd_week',
    '15 21': 'third_week 3rd_week',
    '1 15': 'first_half first_fortnight',
    '16 31': 'second_half second_fortnight',
  },
  payer: {
    'new_india,oriental,united_india,national': 'psu psus gipsa public_sector nationalised nationalized',
    'pmjay,cghs,echs': 'govt govt_panels government_schemes govt_scheme government',
  },
  stage: {
    claim: 'claim_stage claim_processing processing_stage',
    payment: 'payment_stage settlement_stage',
    preauth: `preauth preauths preauthorisation preauthorisations preauthorization preauthorizations preauth_request
    preauth_requests initial_approval initial_approvals initial_auth initial_authorisation cashless_approval
    cashless_approvals cashless_request cashless_requests pa preauth_approval al_request first_approval
    admission_approval`,
    enhancement: `enh enhancement enhancements enhancement_request enhancement_requests enhancement_approval
    extension extensions top_up interim_approval enhance`,
    discharge: `final_bill_approval final_approval final_approvals final_authorisation final_authorisations
    final_authorization final_auth discharge_approval discharge_approvals discharge_authorisation
    discharge_authorisations discharge_request discharge_requests final finals final_al final_bill_sent
    final_bill_submitted discharge_clearance discharge_auth discharge_authorization final_sanction final_enhancement
    discharge_stage`,
  },
  claimType: { cashless: 'cashless', reimbursement: 'reimbursement reimbursements reimb' },
  diagnosisGroup: {
    gastroenteritis: 'gastro',
    knee_osteoarthritis: 'knee',
    coronary: 'heart cardiac stent bypass_surgery bypass_cases',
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
    policy_not_in_force: 'policy_lapsed lapsed_policy policy_lapse',
    policy_exclusion: 'exclusion exclusions',
  },
};

/** Known phrases that hold a known word, and mean something else. */
export const UNUSABLE =
  'day_care intensive_care critical_care take_care home_care write_off how_long missing expired insured sum_insured';
