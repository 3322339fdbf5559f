sound-volumes = Lautstärke
sound-music = Musik
sound-ambience = Meer und Stadt
sound-cues = Signale
sound-watch-rivals = Züge der Rivalen zu Beginn meiner Runde zeigen
