## News

## Refusals

why-cannot_declare = { WORDS($reason) }

## Ids

word-by_the_colonial_war = En esta era las colonias se separan mediante la guerra colonial.
word-granted_to_computers = Las colonias de un ordenador logran su independencia sin guerra.
word-declared_already = Ya has declarado tu independencia.
word-no_rebel_port = Sin una colonia en mar abierto, la guerra se perdería de inmediato.
word-founding_fathers = padres fundadores
word-treasury = tesoro
word-rebel_sentiment = sentimiento rebelde
word-villages_destroyed = asentamientos indígenas destruidos
word-bells_since_the_ally_joined = campanas desde que se unió el aliado
word-early_revolution = revolución temprana
word-independence = independencia
word-their_price = su precio
