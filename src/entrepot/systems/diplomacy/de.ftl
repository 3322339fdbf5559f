## News

news-endeavour_agreed = { NATION($seat, form: "the") } und { NATION($other, form: "the") } haben eine Unternehmung vereinbart: { NAME($endeavour) }.
news-endeavour_ended = Eine Unternehmung zwischen { NATION($seat, form: "the-dat") } und { NATION($other, form: "the-dat") } ist zu Ende: { NAME($endeavour) }.
news-endeavour_refused = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
} eine Unternehmung mit { NATION($seat, form: "the-dat") } abgelehnt: { NAME($endeavour) }.
news-warned = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] warnen
   *[other] warnt
} { NATION($other, form: "the-acc") }: { $motive ->
    [grudge] „Ihr haltet, was unser ist, und wir haben es nicht vergessen.“
    [conqueror] „Eure Eroberungen beunruhigen uns alle.“
    [runaway] „Ihr werdet so mächtig, dass niemand mehr sicher ist.“
   *[border] „Eure Truppen stehen an unserer Grenze. Zieht sie ab.“
}
news-word_broken = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] sind
   *[other] ist
} gegenüber { NATION($other, form: "the-dat") } wortbrüchig geworden: { $how ->
    [sale] Was in einem Abkommen abgetreten war, wurde zurückgeholt
    [debt] Eine Rate blieb unbezahlt
   *[truce] Trotz Waffenruhe kam es zum Krieg
}. Wer davon hört, wird misstrauisch.

## Refusals

why-at_war_already = Es herrscht schon Krieg mit { NATION($other, form: "the-dat") }.
why-no_room_in_capital = Deine Hauptstadt hat nur noch Platz für { COUNT($room, of: "ton") } { NAME($good) }.
why-no_tax_to_lower = Du zahlst keine Steuer.
why-pledged_to_defend = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] haben
   *[other] hat
} einen Beistandspakt mit { NATION($other, form: "the-dat") } und { NATION($seat, form: "gender") ->
    [pl] können
   *[other] kann
} diesen Krieg nicht verlangen.
why-no_terms = Lege erst etwas auf den Tisch.
why-not_your_motive = Diesen Grund kannst du nicht wählen.
why-awaits_answer = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
} auf deinen letzten Vorschlag noch nicht geantwortet.
why-capital_not_ceded = Kein Abkommen kann eine Hauptstadt abtreten.
why-gives_no_relics = Dein Volk gibt eine Reliquie nur in einem Abkommen her.
why-leads_no_religion = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] haben
   *[other] hat
} keine Religion gestiftet.
why-needs_conversion_card = Nimm erst den Glaubenssatz „Bekehrung“ an.
why-needs_peace = Du hast keinen Frieden mit { NATION($other, form: "the-dat") }.
why-no_terms_in_civil_war = Ein Mutterland und seine aufständischen Kolonien können sich nicht einigen.
why-not_at_war = Du führst keinen Krieg gegen { NATION($other, form: "the-acc") }.
why-too_alarmed = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] sind
   *[other] ist
} zu argwöhnisch, um deine Gesandten zu empfangen.
why-too_soon = Du kannst das in { COUNT($turns, of: "turn") } erneut vorbringen.
why-under_way = Diese Unternehmung läuft bereits.

## What an envoy says of a deal

envoy-agrees = Dem stimmen wir zu.
envoy-refuses = Dem können wir nicht zustimmen.
envoy-fair = Gebt uns { $given }, und Ihr bekommt { $asked }.
envoy-fair_peace = Gebt uns { $given }, und Ihr bekommt Frieden und { $asked }.
envoy-price_of_peace = Gebt uns { $given }, und Ihr bekommt Frieden.
envoy-hopes = Wir glauben, Euch noch etwas abnehmen zu können.
envoy-war_is_young = Dieser Krieg ist noch jung, und wir wollen etwas vorzuweisen haben.
envoy-runaway = Ihr steht vor dem Sieg, und wir werden Euch nicht dazu verhelfen.
envoy-gold = Von so viel Gold trennen wir uns nicht.
envoy-gold_a_turn = Zu so hohen Zahlungen verpflichten wir uns nicht.
envoy-settlements = Wir verkaufen keine Stadt unseres Mutterlands.
envoy-goods = Diese Waren hat unsere Hauptstadt nicht.
envoy-war_on = Wir bekriegen weder Fremde noch Freunde und brechen niemandem unser Wort.
envoy-defence = Wir schätzen Euch nicht genug, um Eure Kriege zu führen.
envoy-no_room = Unsere Hauptstadt hat keinen Platz für diese Waren.
envoy-cannot_hold = Wir könnten diesen Ort nicht halten, also ist er uns nichts wert.
envoy-no_credit = Für eine Seekarte oder ein Versprechen geben wir nichts auf Dauer her. Zahlt sofort.
envoy-distrust = Ihr habt schon einmal Euer Wort gebrochen. Alles kostet Euch mehr, und Eure Versprechen zählen nichts.

## How two civilizations stand

standing-instalment = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] zahlen
   *[other] zahlt
} { NATION($other, form: "the-dat") } noch { COUNT($turns_left, of: "turn") } lang { $gold } Gold je Runde.
standing-pledge = { NATION($seat, form: "the") } { NATION($seat, form: "gender") ->
    [pl] sind
   *[other] ist
} noch { COUNT($turns_left, of: "turn") } lang verpflichtet, { NATION($other, form: "the-dat") } beizustehen.
standing-distrusted = Sie wissen, dass du dein Wort gebrochen hast, und verlangen bei jedem Abkommen mehr.
standing-troops = Truppen von ihnen, die deine Leute zuletzt gesehen haben: { $troops }.

## The diplomacy screen

diplomacy-temper = { $temper ->
    [friend] Sie sahen dich zuletzt als Freund und ziehen nicht leichtfertig in den Krieg.
   *[enemy] Sie sahen dich zuletzt als Feind und greifen womöglich an, wenn sie stärker sind.
}
diplomacy-friendship = Ein befreundeter Stadtstaat gibt dir { $gifts } je Runde, solange dein Ansehen dort mindestens { $regard } beträgt. Greifst du einen an, ziehen alle gegen dich in den Krieg.
diplomacy-lobby = Um Steuersenkung bitten ({ $influence } Einfluss)
diplomacy-lobby-hint = Freunde am eigenen Hof senken deine Steuer von { $tax } % um einen Punkt.
diplomacy-friend = Freund
diplomacy-neutral = Neutral
diplomacy-at-war = Im Krieg
diplomacy-befriend-hint = Hebt dein Ansehen dort um { $regard }, was über { COUNT($turns, of: "turn") } verblasst.
diplomacy-befriend = Für { $influence } Einfluss anfreunden
diplomacy-under-way = Läuft. Verbleibende Runden: { $turns }
diplomacy-awaits-answer = Sie antworten, wenn sie am Zug sind.
diplomacy-welcome-at = Willkommen bei Beziehungen ab { $regard }.
diplomacy-convert-confirm = Wenn sie zustimmen, nimmst du { NAME($creed, form: "the-acc") } für immer an.
diplomacy-propose = Vorschlagen
diplomacy-war-confirm = Gegen { NATION($other, form: "the-acc") } in den Krieg ziehen?
diplomacy-war-breaks-truce = Damit brichst du die Waffenruhe, und wer davon hört, wird dir misstrauen.
diplomacy-war-defenders = Beistand kommt von { NATION($allies, form: "the-dat") }.
diplomacy-declare-war = Krieg erklären
diplomacy-pending = Du bietest { $given } und verlangst { $asked }. Die Antwort steht noch aus.
diplomacy-gift-confirm = Diese Reliquie für immer hergeben: { NAME($relic) }?
diplomacy-give-to = { NATION($other, form: "the-dat") } schenken

## A proposal

diplomacy-would-join = Sie würden deiner Religion beitreten.
diplomacy-agree = Zustimmen
diplomacy-decline = Ablehnen
diplomacy-always-agree = Immer zustimmen
diplomacy-always-agree-hint = Jeder Unternehmung, von wem auch immer. Unter „Diplomatie“ nimmst du das zurück.
diplomacy-proposal = { NATION($other, form: "the") } { NATION($other, form: "gender") ->
    [pl] schlagen
   *[other] schlägt
} eine Unternehmung vor, die dich nichts kostet. { $about }

## Ids

word-instalments_received = erhaltene Raten
word-instalments_paid = gezahlte Raten
word-endeavour = Unternehmung
word-known_power = unabhängige Macht, der du begegnet bist
word-endeavours = Unternehmungen
word-known_civilization = Zivilisation, der du begegnet bist
word-third_civilization = dritte Zivilisation
word-beyond_the_scale = jenseits der Skala
word-same_creed = gleiches Bekenntnis
word-same_sphere = gleiche Sphäre
word-another_sphere = andere Sphäre
word-settlements_converted = bekehrte Siedlungen
word-grievance = Groll
word-pledged_to_defend_us = Beistandspakt mit uns
word-common_enemy = gemeinsamer Feind
word-settled_close_by = siedelt in der Nähe
word-arms_at_the_gates = Waffen vor den Toren
word-trade_routes = Handelsrouten
word-diplomacy = Diplomatie
