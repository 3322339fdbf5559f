victory-no-record = El registro empieza al terminar este turno.
victory-nation = Nación
victory-score = Puntos
victory-settlements = Asentamientos
victory-people = Habitantes
victory-outcome = Desenlace
victory-charts = Gráficos
victory-replay = Repetición
victory-halves = Las dos mitades
victory-back-to-start = Volver al inicio
victory-epilogue = Epílogo
victory-pages = Páginas
victory-play-on = Seguir: la era moderna
victory-play-on-hint = Cincuenta turnos de carbón y fábricas, en una partida aparte. Esta se conserva tal como acabó.
victory-pass-chair = Ceder el asiento: { $nation }
victory-next-age = Hacia la próxima era
victory-bequest = Lo que dejas tras de ti
victory-nations = Las naciones
victory-placings = Clasificación
victory-pause = Pausa
victory-play = Reproducir
victory-date = Fecha
victory-replay-map = Asentamientos en esa fecha
victory-settlement-count =
    { $count ->
        [one] { $count } asentamiento
       *[other] { $count } asentamientos
    }
victory-rating = Valoración
victory-difficulty = Dificultad
victory-ending = Final
victory-your-score = Tu puntuación
victory-your-rating = Valoración: { $rating }
victory-rating-about = (la puntuación, ponderada para el nivel { $difficulty })
victory-last-year = Tu servicio termina en { $year } como muy tarde.
victory-hall-of-fame = Salón de la fama
victory-best-games = Las mejores partidas terminadas
victory-no-laurels = Aún no figura aquí ninguna partida terminada.
victory-progress = Progreso
victory-history = Historia
victory-title = Victoria
victory-legacies = Legados
victory-legacy-open = Nadie lo ha completado.
