sound-volumes = Volumen
sound-music = Música
sound-ambience = Mar y ciudad
sound-cues = Avisos
sound-watch-rivals = Mostrar los movimientos rivales al empezar mi turno
