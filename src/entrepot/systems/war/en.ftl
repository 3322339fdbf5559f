## News

news-cargo_looted = Your { UNIT($unit) } takes { $tons } { NAME($good) } as a prize.
news-cargo_lost = The cargo of your { NAME($type) } is lost: { STOCK($goods) }.
news-favour_refused = { NATION($host) } has refused your demand.
news-fight_lost = Defeat: your { $own } lost to { $enemy }. { $result }
news-fight_won = Victory: your { $own } beat { $enemy }.
news-forces_withdrawn = { NATION($seat) } has sent { $units } of its units home at the wish of { NATION($other) }.
news-lost_with_settlement = Lost with { SETTLEMENT($settlement) }: { NAME($units) }.
news-outpost_destroyed = { NATION($seat) } has destroyed an outpost of { NATION($other) }.
news-passengers_drowned = Everyone aboard your { NAME($type) } is drowned: { NAME($passengers) }.
news-peace_made = { NATION($seat) } and { NATION($other) } have signed a treaty of peace.
news-powers_met = { NATION($seat) } and { NATION($other) } have met.
news-deal_made = { NATION($other) } has accepted the terms of { NATION($seat) }.
news-deal_refused = { NATION($other) } has turned down the terms of { NATION($seat) }.
news-rival_paid_off = { NATION($seat) } has paid { NATION($other) } { $gold } gold.
news-settlement_captured = { NATION($seat) } has taken { SETTLEMENT($settlement) } from { NATION($other) }, and { $gold } gold.
news-ship_damaged = Your damaged { NAME($type) } goes to { $yard } for { COUNT($turns, of: "turn") } of repair.
news-ship_escaped = A { NAME($type) } has outrun a { NAME($pursuer) }.
news-ship_repaired = Your { UNIT($unit) } is seaworthy again.
news-ship_slowed = Your { UNIT($unit) } loses way, keeping clear of hostile guns.
news-ship_sunk = Your { NAME($type) } has gone down.
news-talks_held = { NATION($host) } is at peace with you, and will hear a request until next turn.
news-unit_captured = { NATION($seat) } has captured a { NAME($type) } from { NATION($other) }.
news-unit_promoted = Service in battle has earned a promotion: { NAME($promotion) }.
news-war_declared = { NATION($seat) } is now at war with { NATION($other) }.{ $motive ->
    [border] { " " }“Your troops stand at our border.”
    [grudge] { " " }“You hold what is ours, and we will have it back.”
    [conqueror] { " " }“You have taken one neighbour’s cities. We will not wait to be next.”
    [runaway] { " " }“You have grown too great for anyone’s safety.”
    [enmity] { " " }“We have borne your offences long enough.”
    [ambition] { " " }“Your lands are rich, and we judge them ill guarded.”
    [pact] { " " }“You have attacked one whom we are sworn to defend.”
    [bargain] { " " }“We have given our word to your enemies.”
    [king] { " " }The Crown has willed it.
   *[none] { "" }
}

## Refusals

why-cannot_attack = { $reason }
why-named_twice = The terms name the same thing twice.
why-offer_lapsed = Things have changed since the offer was made, and it can no longer be kept.
why-no_talks = { $reason }
why-truce_holds = The truce holds for { COUNT($turns, of: "turn") } more.

## Effects

effect-attack = { $change } attack{ $of }
effect-defence = { $change } defence{ $of }
effect-strength = { $change } strength{ $of }
effect-attack_on_villages = { $change } strength against native settlements
effect-sure_promotion = every victor who can be is promoted
effect-militia = unguarded settlements take up their muskets
effect-peacemaker = rivals always offer peace, and ask less for favours
effect-foreign_reports = you learn each rival's size and forces
effect-outpost_defence = { $change } defence of outposts
effect-battle = { $change } strength in battle
