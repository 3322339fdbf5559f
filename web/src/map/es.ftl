map-name = El mapa
map-rivals-moving = Mueven los rivales
map-skip = Omitir
map-outcome =
    { $ours ->
        [won] Victoria
        [lost] Derrota
       *[other] Victoria: { $victor }
    }
map-fate =
    { $fate ->
        [demoted] Unidad debilitada
        [captured] Unidad capturada
        [damaged] Barco dañado
        [sunk] Barco hundido
       *[destroyed] Unidad destruida
    }
map-enemy-fate =
    { $fate ->
        [demoted] Enemigo debilitado
        [captured] Enemigo capturado
        [damaged] Barco enemigo dañado
        [sunk] Barco enemigo hundido
       *[destroyed] Enemigo destruido
    }
map-minimap = Minimapa y capas
map-zoom-in = Acercar
map-zoom-out = Alejar
map-lens = Capa: { $title }
map-lens-yields = Rendimientos
map-lens-deposits = Yacimientos
map-lens-sites = Emplazamientos
map-lens-owners = Dueños
map-lens-happiness = Felicidad
map-lens-faith = Fe
map-lens-peoples = Tierras y ánimo indígenas
map-lens-trade = Comercio
