## Selling in port

warehouses-port-refuses = Der Hafen kauft das nicht.
warehouses-local-good = Eine Ware des eigenen Erdteils: { $percent } % des Gebots.

## Ids

word-cargo_in_tons = Ladung in Tonnen
word-warehouses = Lagerhäuser
word-ware = Rohstoff, Handwerksware oder Versorgungsgut
word-gathered_from_deposits = aus Vorkommen gewonnen
word-renews_its_slot = füllt den Lagerplatz auf
word-the_workshop = die Werkstatt
word-supply = Versorgungsgut
word-deposit = Vorkommen

## News

news-convoy_delivered = { NAME($type, form: "a") } hat die Ladung in { SETTLEMENT($settlement) } abgeliefert.
news-convoy_diverted = { UNIT($unit, form: "your") } kann am Ziel nicht abliefern und steuert { SETTLEMENT($haven) } an.
news-craft_finished = Die Werkstatt in { SETTLEMENT($settlement) } hat { COUNT($tons, of: "ton") } { NAME($good) } fertiggestellt.
news-fleet_launched = In { SETTLEMENT($settlement) } läuft eine Schatzflotte mit { COUNT($tons, of: "ton") } aus.
news-good_consumed = { SETTLEMENT($settlement) } hat einen Posten { NAME($good) } verbraucht.
news-good_slotted = { SETTLEMENT($settlement) } hat einen Posten { NAME($good) } auf einen Lagerplatz gelegt.
news-launch_held_up = { SETTLEMENT($settlement) } kann keine Waren weiterschicken. { HITCH($hitch) }
news-slot_expired = Der Posten { NAME($good) } auf dem Lagerplatz in { SETTLEMENT($settlement) } ist aufgebraucht.
news-supplies_held_up = Deine Einfuhren haben dir Versorgungsschiffe eingebracht, doch keines kann auslaufen. { HITCH($hitch) }
news-supply_ship_launched = Ein Versorgungsschiff verlässt { SETTLEMENT($settlement) }. Seine Ladung: { NAME($good) }.
news-wagon_launched = In { SETTLEMENT($settlement) } wird ein Fuhrwerk mit { COUNT($tons, of: "ton") } beladen.
news-workshop_blocked = Die Werkstatt in { SETTLEMENT($settlement) } steht still: Im Lagerhaus ist kein Platz für { NAME($good) }.

## Refusals

why-already_slotted = Ein Posten { NAME($good) } liegt hier schon auf einem Lagerplatz.
why-launched_lately = Die nächste Abfahrt ist in { COUNT($turns, of: "turn") }.
why-launches_fleets = Ein Lagerhaus mit Kai schickt Flotten aus, keine Fuhrwerke.
why-needs_quay = Eine Flotte braucht einen Ladekai oder eine Küstenkolonie mit Fischerkai.
why-no_craft = Kein Handwerk verarbeitet { NAME($good) }.
why-no_destination = Konvois fahren zu deinen Lagerhäusern und Städten oder zu einer fremden Siedlung, mit der Frieden herrscht.
why-no_free_slot = Alle Lagerplätze dieses Lagerhauses sind belegt.
why-no_warehouse = { SETTLEMENT($settlement) } hat kein Lagerhaus.
why-no_workshop = { SETTLEMENT($settlement) } hat keine Werkstatt.
why-not_slotted = Hier liegt kein Posten { NAME($good) } auf einem Lagerplatz.
why-not_the_port = Nur der Hafen der Krone kauft eine ganze Ladung.
why-only_in_colonies = Im Mutterland lagern Waren nur für den Handel.
why-workshop_busy = In der Werkstatt liegt noch der letzte Posten { NAME($craft) }.

## Hitches

hitch-no_room_at = { SETTLEMENT($settlement) } hat noch keinen Platz für den Rest der Ladung.
hitch-no_warehouse_in_reach = Kein bekannter Weg führt zu einem deiner Lagerhäuser.
hitch-uncharted = Kein erkundeter Weg führt von { SETTLEMENT($settlement) } dorthin, wo die Waren gebraucht werden. Erkunde einen zu Land oder zur See.
hitch-no_quay = { SETTLEMENT($settlement) } hat weder Fischerkai noch Ladekai. Baue einen oder lass ein Schiff die Nachschublinien bedienen.
hitch-no_quay_at_outpost = { SETTLEMENT($settlement) } hat weder Fischerkai noch Ladekai. Mache eine Siedlung daraus und baue einen, oder lass ein Schiff die Nachschublinien bedienen.
hitch-stop_full = { SETTLEMENT($settlement) }, der nächste Halt, hat keinen Platz für eine weitere Ladung.
hitch-awaits_load = Aus { SETTLEMENT($settlement) } geht nichts ab, bis eine Ladung von { COUNT($tons, of: "ton") } bereitliegt.
hitch-no_wharf = Keine Stadt des Mutterlands hat einen Ladekai, von dem sie auslaufen könnten.
hitch-no_colony_in_reach = Kein erkundeter Seeweg führt von einem Ladekai zu einem Lagerhaus in den Kolonien.

## Effects

effect-tons = { $change } Tonnen Ladung{ $of }
effect-wharf = schickt Schatzflotten und Versorgungsschiffe aus
effect-workshop = verarbeitet Rohstoffe zu Handwerkswaren
effect-slots = { $change } { NOUN($count, of: "warehouse_slot") }
effect-gathering = { $change } { NOUN($count, of: "ton") } aus jedem Vorkommen{ $of }
effect-homeland_storage = { $change } Tonnen Lagerraum für Handelswaren im Mutterland
effect-craft_turns = { $change } { NOUN($count, of: "turn") } Arbeitszeit für Handwerkswaren
effect-outpost_gathering = { $change } { NOUN($count, of: "ton") } aus jedem Vorkommen eines Außenpostens{ $at }
