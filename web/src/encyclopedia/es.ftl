encyclopedia-title = Enciclopedia
encyclopedia-subtitle = Las reglas de esta partida, mods incluidos
encyclopedia-search = Buscar
encyclopedia-nothing-found = Ninguna página habla de eso.
encyclopedia-pages = Páginas
encyclopedia-chapters = Capítulos
encyclopedia-contents = Índice
