worldgen-too-little-sea = el mapa tiene muy poco mar para que empiece en él el barco de cada nación
worldgen-no-room = en un mundo de tamaño «{ $size }» no caben estas civilizaciones y yacimientos: elige un mundo mayor o pon menos civilizaciones en un continente
