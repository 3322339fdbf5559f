city-districts = Distritos y campos
city-happiness = Felicidad
city-yields = Rendimiento por turno
city-growth = Crecimiento
city-food = Comida para el próximo ciudadano
city-no-growth = No sobra comida para crecer.
city-grows-in = Un nuevo ciudadano en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
city-tiles = Casillas al alcance
city-free-slot = Solar libre
city-next-district = Próximo distrito
city-add-district = + Distrito
city-overview = Crecimiento
