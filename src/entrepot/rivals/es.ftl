## The sites lens

sites-none = Aún no se conoce ningún buen emplazamiento
sites-legend = Buenos emplazamientos para un puerto; el 1 es el mejor
