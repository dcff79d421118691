// Written as lexicon.ts is.

/** These change no answer. A word that could must never be here: it stops the answer instead. */
export const HARMLESS = `a an the please pls plz kindly sir madam mam hi hello hey ok okay so just only also still yet currently
    current now right_now at_present as_of_now at_the_moment presently ever as_of_today as_on_today as_on_date all
    whole entire every there here that those these them they their its been be being am gets gone coming lying
    sitting stands_at made go goes going went we our us ours you u your i me he she of for with in on at to from by
    as into and but about regarding re against agnst towards related under_the within_the give tell let_me_know
    need_to_know want_to_know want_to_see like_to_see can_i_see can_i_get look_at see check can_you could_you
    will_you would_you can_u thanks thank_you exactly actually altogether overall together in_all already total
    totals sum quick quickly desk hospital our_hospital register book books record_of system morning evening
    insurance health general company_of handled handling handles managed assigned owned name_of hai hain ho tha thi
    ka ki ke ko se mein pe par aur bhi toh ye_sab sab sabhi saare sare abhi ab tak_ka kar karo do_na diya di dia de
    batao bata bataiye humne hume humko paas pas liye ke_liye kul bas sirf ji bhai the_same same done for_26as
    urgently asap immediately fast jaldi once kind_of list_out wanted to_go_home aai send_me send_us bhejo
    please_share bol bolo bolna btao bta at_all both either r d n ur his her him itself one_by_one whichever co cos
    ltd limited share provide fetch pull i_want i_need under_us si sa sb kuch koi jo jin jinme wo woh un uske usme
    hum ham hoke rahi_hai karke kijiye dijiye lo na h kiye_hain everyone everybody everything asking via through
    thru across having can could know looking mujhe kripya zara yaar ne kiya kiye our_end our_side if_any as_well
    too put_together combined grand lie lies even then though although while whereas however because because_of
    due_to on_account_of wajah karan across_all among amongst upon onto really roughly approx approximately exact
    basically simply nowadays now_a_days some such like etc ie viz myself ourselves themselves thats theres lets let
    may_i seems become became kept keep keeping frm abt nd bt wid pl plss plzz thx thnx tq dear bro boss management
    md_sir ceo cfo director manager auditor audit meeting mis reconciliation 26as matching for_accounts
    accounts_team accounts_dept asked ask telling told said says saying citing stating showing shown appear
    appearing net complete completely consolidated cumulative aggregate mila_ke mila_kar milake milakar total_up
    add_up from_us at_source side end data info information sheet excel print printout export download belongs
    belonging belong pertaining regards wrt looking_after dealing dealt allotted allocated given wal~ hu~ rah~ pad~
    gay~ usk~ unk~ jink~ jisk~ hamar~ humar~ apn~ kiy~ diy~ liy~ hot~ bol~ kah~ chal_rah~ thodi thoda hoga hogi
    honge hein hei hn hu hun hoon lekin magar phir fir tab jab yaha yahan waha wahan sara sari saara saari sabka
    sabki hamne hamko hame humein hamein muje dekh dekho dekhna bata_do batana dedo bhaiya didi taraf dwara khilaf
    baare bare md ais~ at_the_time_of at_the_time after_tds net_of_tds after_deducting_tds excluding_tds
    ready_to_go_home ready_to_leave gave kabhi than go_home cannot_go_home tally reconcile board for_review
    review_meeting presentation can_i_have could_i_have may_i_have id_like a_single good_morning good_afternoon
    good_evening sorry one_more_thing quick_question puch pooch maang mang say saath sath`;
