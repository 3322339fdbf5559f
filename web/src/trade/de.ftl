trade-met-cheers = Gedeckte Nachfrage erfreut jede Stadt eines Mutterlands in diesem Erdteil, wem sie auch gehört.
trade-buys = Kauft
trade-price = Preis
trade-sold = Absatz
trade-monopoly = Monopol
trade-unsupplied = niemand liefert
trade-home = Heimat, { $percent } % Steuer
trade-met = { $percent } % gedeckt
trade-luxuries-met = Luxuswaren, { $percent } % gedeckt
trade-demanded-in = ({ $land }): Nachfrage in Tonnen
trade-price-figure = { NUMBER($price, minimumFractionDigits: 1, maximumFractionDigits: 1) }
trade-share = { $nation } { $tons ->
        [one] { $tons } Tonne
       *[other] { $tons } Tonnen
    }
trade-warehouses = Lagerhäuser
trade-place = Ort
trade-land = Erdteil
trade-no-land = Kein Erdteil
trade-stores = Lagert
trade-launches = Entsendet
trade-lacks = Es fehlt
trade-under-way = Unterwegs
trade-convoys = Wagen und Flotten
trade-no-convoys = Nichts ist unterwegs. Beliefere einen Markt, dann brechen Wagen und Flotten von selbst auf.
trade-carrier = Transport
trade-cargo = Ladung
trade-from = Von
trade-to = Nach
trade-arrives = Ankunft
trade-there = Am Ziel
trade-awaits-load = Wartet auf Ladung
trade-supply-ships = Versorgungsschiffe
trade-credits = Handelspunkte
trade-they-carry = Sie bringen
trade-bound-for = Ziel
trade-neediest = Die Kolonie, die am wenigsten hat
trade-next-gathering = Nächste Ernte in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
trade-gathers-per = Ertrag je { $turns ->
        [one] Runde
       *[other] { $turns } Runden
    }
trade-in-turns = In { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
trade-credits-about = Jede heimgebrachte Tonne aus einem fernen Erdteil bringt einen Handelspunkt. Bei { $needed } schickt eine Werft { $tons } Tonnen Nachschub an eine Kolonie.
trade-port-would-pay = Heute würde der Hafen nach Steuern zahlen:
trade-for = Nach
trade-no-way = Kein Weg dorthin ist bekannt.
trade-decide-later = Später entscheiden
trade-cancel = Abbrechen
trade-launch = Entsenden
trade-tons-aboard = Tonnen an Bord
trade-port-offer = { $gold } Gold für { $tons } { NAME($good) }.
trade-auto-launch = Entsenden, sobald eine Ladung bereit ist
trade-auto-sail = Ohne Befehl aufbrechen
trade-first-leg = Erste Etappe: { $way }.
trade-lines-launch = Nachschublinien entsenden ohnehin von selbst.
trade-load = { NAME($type) } beladen
trade-out-of = von { $most }
trade-tons-a-turn = Tonnen je Runde
trade-sources = Deine Quellen
trade-source = Quelle
trade-stored = Lager
trade-way = Weg
trade-standing-order = Dauerauftrag
trade-market = { $good } – { $land }
trade-demand-a-turn = Nachfrage { $tons } je Runde
trade-base-price = Grundpreis { $price }
trade-price-now = Jetzt { NUMBER($price, minimumFractionDigits: 1, maximumFractionDigits: 1) }
trade-supplied = Wird automatisch beliefert
trade-supplied-under-way = Wird automatisch beliefert: { $tons ->
        [one] { $tons } Tonne
       *[other] { $tons } Tonnen
    } unterwegs
trade-per-turns = Je { $turns ->
        [one] Runde
       *[other] { $turns } Runden
    }
trade-recent-sales = Jüngste Verkäufe, gemessen an der Nachfrage.
trade-mark-wins = Wer die Marke erreicht, gewinnt das Monopol.
trade-tons-on-turns = { $tons ->
        [one] { $tons } Tonne
       *[other] { $tons } Tonnen
    } in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
trade-goals = { $legacy } zugleich vollenden das wirtschaftliche Vermächtnis; { $victory } gewinnen das Spiel.
trade-monopolies = Monopole
trade-title = Handel
trade-subtitle = Jeder Erdteil begehrt, was die beiden anderen erzeugen.
trade-last-turn = Letzte Runde
trade-income = Handel der letzten Runde
trade-pages = Seiten des Handels
trade-markets = Märkte
trade-turn-ins = Lieferungen der letzten Runde
trade-no-turn-ins = Du hast letzte Runde nichts geliefert. Wähle einen Markt und beliefere ihn.
trade-good = Ware
trade-demand = Nachfrage
trade-by-all = Von allen geliefert
trade-by-you = Von dir
trade-paid = Erlös
trade-tax = Steuer
trade-deposits = Vorkommen
trade-no-deposits = Kein Vorkommen liegt in Reichweite.
trade-tons = Tonnen
trade-use-lot = Einen Posten nutzen
trade-in-store = Im Lager
trade-wares = Waren im Lager
trade-no-wares = Weder Rohstoffe noch Handwerkswaren noch Nachschub sind im Lager.
trade-slots = Lagerplätze
trade-no-slots = Setze einen Posten aus dem Lager ein, um seinen Bonus zu erhalten.
trade-workshop = Handwerksstube
trade-repeat = Sobald sie frei ist, nimm
trade-nothing = Nichts
trade-gathered-in = Ernte in { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
trade-tons-every = { $tons } Tonnen { $turns ->
        [one] je Runde
       *[other] alle { $turns } Runden
    }
trade-slots-used = { $used } von { $slots } belegt
trade-slot-lasts = { $bonus }, noch { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
trade-none = Nichts
trade-open = Öffnen
trade-lot = { $tons } { NAME($good) }
trade-lands = Erdteile
