## News

news-alarm_fell = The { NATION($people) } have grown calmer, and are now { WORDS($mood) }.
news-alarm_rose = The { NATION($people) } are now { WORDS($mood) }.
news-building_burned = { NATION($people) } raiders burn the { NAME($building) } in { SETTLEMENT($settlement) }.
news-chief_gave_gold = The chief of these { NATION($people) } sends you on with gifts worth { $gold } gold.
news-chief_met = These { NATION($people) } can train: { NAME($skill) }. They most want: { NAME($wants) }.
news-chief_refused_audience = The chief of these { NATION($people) } will not receive your scout.
news-chief_told_tales = The { NATION($people) } describe the country round about, and your chart grows.
news-colonist_killed = The { NATION($people) } have cost { SETTLEMENT($settlement) } a life ({ NAME($profession) }).
news-convert_joined = A convert of the { NATION($people) } has come to live among you.
news-convert_left = A convert, left alone in the wild, has gone home.
news-could_not_pay = You cannot pay what the { NATION($people) } ask, and they take it badly.
news-denunciation_failed = The { NATION($people) } stand by their mission, and your missionary is lost.
news-expedition_lost = Your { NAME($type) } followed the rumour and was never seen again.
news-fountain_found = Word of a fountain of youth brings { COUNT($recruits, of: "emigrant") } to your docks.
news-gift_made = The { NATION($people) } accept your gift of { COUNT($tons, of: "ton") } of { NAME($good) }.
news-gift_received = The { NATION($people) } bring { SETTLEMENT($settlement) } a gift of { COUNT($tons, of: "ton") } of { NAME($good) }.
news-gold_found = The expedition comes away with { $gold } gold from { WORDS($source) }.
news-gold_stolen = { NATION($people) } raiders carry off { $gold } gold from { SETTLEMENT($settlement) }.
news-goods_stolen = { NATION($people) } raiders carry off { COUNT($tons, of: "ton") } of { NAME($good) } from { SETTLEMENT($settlement) }.
news-haggle_failed = The { NATION($people) } have had enough of haggling, and send you away.
news-land_bought = The { NATION($people) } sell a tile of their land for { $gold } gold.
news-land_taken = The { NATION($people) } resent your use of their land.
news-mission_founded = You have founded a mission among the { NATION($people) }.
news-mission_lost = The { NATION($people) } have given your mission to { NATION($rival) }.
news-missions_burned = The { NATION($people) } have burned your missions.
news-nothing_found = The search turns up nothing.
news-people_dispersed = The { NATION($people) } have lost their last settlement.
news-people_met = You have met the { NATION($people) }.
news-power_traded = Among the { NATION($people) } you { $deal } { COUNT($tons, of: "ton") } of { NAME($good) } for { $gold } gold.
news-pupil_refused = The { NATION($people) } do not trust you enough to teach you now.
news-sacred_ground_entered = You have disturbed ground that is sacred to the { NATION($people) }, and they know it.
news-ship_raided = { NATION($people) } raiders damage the { NAME($type) } in { SETTLEMENT($settlement) }.
news-sided_with_crown = The { NATION($people) } take up arms for the Crown.
news-skill_learned = The { NATION($people) } have taught your colonist a profession: { NAME($profession) }.
news-survivors_found = A survivor of a lost settlement joins you.
news-treasure_found = A treasure of { $gold } gold is taken from { WORDS($source) }. It must now reach your port.
news-tribute_paid = The { NATION($people) } send { COUNT($tons, of: "ton") } of { NAME($good) } to { SETTLEMENT($settlement) } as tribute.
news-tribute_refused = The { NATION($people) } will pay no tribute.
news-village_destroyed = You have destroyed a settlement of the { NATION($people) }.
news-visitor_killed = Your { NAME($type) } did not come back from the { NATION($people) }.
news-wagon_turned_away = The { NATION($people) } will not trade with an enemy.
news-war_incited = For { $gold } gold, the { NATION($people) } turn against { NATION($against) }.

## Refusals

why-already_haggled = Goods that have been haggled over can no longer be a gift.
why-bad_target = They can be turned only against a rival you have met or, in revolution, the Crown.
why-mission_stands = This settlement has a mission already.
why-missions_need_faith = In this age a mission is founded by converting the power to your religion.
why-no_rival_mission = No rival has a mission here.
why-no_treaty = You refused this nation's treaty.
why-not_beside_village = The unit must stand next to the settlement, and not be aboard a ship.
why-not_wanted = They will take no { NAME($good) }: { WORDS($cause) }.
why-paid_already = This settlement has paid tribute once, and never will again.
why-ships_unwelcome = This settlement is too angry to let a ship of yours near.
why-strangers = You must first meet this nation on land.
why-taught_already = This settlement has had its one pupil. Only a capital teaches again.
why-unclaimed = No nation that you know claims that tile.
why-wrong_caller = This takes { WORDS($needed) }.

## Effects

effect-alarm_rise = { $change } alarm caused
effect-free_land = native land is used without payment or alarm
effect-expert_missions = all missions count as expert
effect-mission_calm = { $change } calm from missions
effect-convert_chance = { $change } to the chance of converts in war
effect-safe_scouts = no chief harms your scouts
effect-rumour_luck = scouts have better luck with rumours
effect-mission_offence = { $change } offence given by missions
effect-incite_price = { $change } price of inciting a native nation
effect-plunder_odds = { $change } to the odds against plunder{ $of }
effect-plunder_multiple = { $change } to the multiple of plunder{ $of }
effect-plunder = { $change } plunder{ $of }
effect-tribute_threat = { $change } weight in demands for tribute
effect-safe_conduct = safe conduct from calm independent powers{ $of }

## Ids

word-villagers = villagers
word-good_on_offer = good on offer
word-they_sell_it = they have their own to sell
word-no_use_for_it = they have no use for it
word-traded_last = it was the last thing traded here
word-haggling_remembered = they remember the haggling
word-a_wagon_or_a_ship = a wagon or a ship
word-an_unskilled_colonist = a free colonist or an indentured servant
word-an_armed_land_unit = an armed land unit
word-a_missionary = a missionary
word-a_scout = a scout
word-content = content
word-uneasy = uneasy
word-restless = restless
word-at_war = at war
word-burned_by_raiders = burned by raiders
word-a_golden_city = a golden city
word-old_ruins = old ruins
word-a_friendly_camp = a friendly camp
word-the_mounds = the mounds
word-the_ruins = the ruins
word-visitors = visitors

## At a village

peoples-tribute-hint = Works best with a strong army nearby, and alarms them.
peoples-demand-tribute = Demand tribute
peoples-attack-alarm = An attack adds up to { $alarm } alarm
peoples-offer = Offer { NAME($good) }
peoples-wagon-at-risk = They are at war with you, and may seize the wagon. Go in?
peoples-audience-hint = Learn what they teach and want. The first welcome guest is given something.
peoples-scout-at-risk = They are at war with you, and will not spare a scout. Go in?
peoples-speak-with-chief = Speak with the chief
peoples-uneasy-chief = An uneasy chief may kill the scout.
peoples-train-as = Train as { $skill }
peoples-ask-to-learn = Ask to be taught
peoples-lesson-hint = A content nation always agrees, an uneasy one sometimes, a restless one never.
peoples-mission-hint = Alarm { $alarm }. The missionary stays.
peoples-found-mission = Found a mission
peoples-denounce = Denounce the { ADJECTIVE($other) } mission
peoples-denounce-hint = It may become yours. The missionary is used up either way.
peoples-incite = Turn them against { NATION($other) } ({ $gold } gold)

## Questions

peoples-treaty-warning = The { NATION($people) } will take this as a threat of war, and will never teach you, sell you land, pay tribute or allow a mission. Refuse?
peoples-treaty-offer = The { NATION($people) } have lived in this country since long before you came. Their envoys offer a treaty of peace, and will not offer it twice.
peoples-treaty-title = The { NATION($people) }
peoples-accept-treaty = Accept the treaty
peoples-refuse = Refuse
peoples-go-on = Go on with the work
peoples-land-title = Native land
peoples-land-unclaimed = Nobody claims this land any longer.
peoples-land-owner = This land belongs to the { NATION($people) }.
peoples-land-price = They will part with it for { $gold } gold.
peoples-land-not-for-sale = They will not sell to you.
peoples-land-alarm = Taking it raises their alarm by { $alarm }{ $later ->
    [yes] { " " }when the work is done
   *[no] { "" }
}.
peoples-pay = Pay { $gold } gold
peoples-take-it = Take it
peoples-leave-land = Leave it to them
peoples-haggle-hint = They may offer more, or lose patience and send you away.
peoples-trade-title = Trade with the { TERM($name) }
peoples-bid = The { TERM($name) } { $raised ->
    [yes] raise their offer to
   *[no] offer
} { $gold } gold, free of tax, for your { $goods }.
peoples-port-bids = Your port bids about { $gold } for as much.
peoples-accept-bid = Accept { $gold } gold
peoples-haggle = Haggle
peoples-make-gift = Make it a gift
peoples-gift-hint = Calms them more.
peoples-leave = Leave
peoples-cannot-pay = You have only { $gold } gold, and they will take offence. Go on?
peoples-buy-ware = Buy { NAME($good) } for { $gold } gold
peoples-haggle-over = Haggle over { NAME($good) }
peoples-buy-nothing = Buy nothing
peoples-wares-offer = The { TERM($name) } will sell you { COUNT($tons, of: "ton") } of one of their wares. You have { $gold } gold.
peoples-begging = The { TERM($name) } have had a lean season, and ask { $at_wagon ->
    [yes] your wagon
   *[no] { $place }
} for { $goods }.
peoples-begging-risk = Any grudge of theirs will grow.
peoples-demanding = The { TERM($name) } come to { $at_wagon ->
    [yes] your wagon
   *[no] { $place }
} with grievances, and demand { $goods }.
peoples-demand-risk = Their settlement will take up arms against you.
peoples-visit-title = A visit from the { TERM($name) }
peoples-give = Give { $goods }
peoples-give-hint = Calms them.
peoples-mounds-title = Burial mounds
peoples-mounds = The expedition has come upon burial mounds. There may be gold in them, but they are somebody's graves, and a nation that sees them opened will go to war.
peoples-leave-mounds = Leave them in peace
peoples-dig = Dig

## Relations

peoples-temper-peaceful = Peaceful
peoples-temper-preying = Attacks lone travellers
peoples-temper-hostile = Attacks units in the open
peoples-temper-furious = Attacks anything
peoples-treaty-refused = You refused their treaty
peoples-treaty = Treaty
peoples-with-the-crown = Sided with the Crown
peoples-capital = Capital
peoples-mission-expert = Yours, expert
peoples-mission-yours = Yours
peoples-mission-of = { ADJECTIVE($other) }
peoples-mission-foreign = Foreign
peoples-buy-land = Buy for { $gold } gold
peoples-take-land = Take (alarm +{ $alarm })
peoples-take-land-warning = Take their land unpaid?
peoples-unmet = You have not yet met this nation on land
peoples-mood = { $mood }, at alarm { $alarm }
peoples-mission = Mission: { $whose }
peoples-trains = Trains: { $skill }
peoples-wants = Wants { NAME($goods) }
peoples-sells = Sells { NAME($goods) }
peoples-land-of = { NATION($people) } land
