sound-volumes = Volume
sound-music = Music
sound-ambience = Sea and town
sound-cues = Cues
sound-watch-rivals = Show the rivals' moves as my turn begins
