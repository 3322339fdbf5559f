## News

## Refusals

why-cannot_declare = { WORDS($reason) }

## Ids

word-by_the_colonial_war = In diesem Zeitalter lösen sich die Kolonien durch den Kolonialkrieg.
word-granted_to_computers = Die Kolonien eines Computers werden ohne Krieg unabhängig.
word-declared_already = Du hast deine Unabhängigkeit bereits erklärt.
word-no_rebel_port = Ohne eine Kolonie am offenen Meer wäre der Krieg sofort verloren.
word-founding_fathers = Gründerväter
word-treasury = Staatskasse
word-rebel_sentiment = Rebellenanteil
word-villages_destroyed = zerstörte indigene Siedlungen
word-bells_since_the_ally_joined = Glocken seit Eintritt des Verbündeten
word-early_revolution = frühe Revolution
word-independence = Unabhängigkeit
word-their_price = ihr Preis
