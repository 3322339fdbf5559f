advances-title = Avances
advances-subtitle = Elige cualquier meta. Sin ella, sigue el avance más barato.
advances-trees = Árboles
advances-no-progress = Sin progreso
advances-known = Conocido
advances-current = En curso
advances-planned = Previsto
advances-choose = Elegir
advances-a-turn = por turno
advances-turns = { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
