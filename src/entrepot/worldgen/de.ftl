worldgen-too-little-sea = Die Karte hat zu wenig Meer, als dass das Schiff jeder Nation darauf beginnen könnte
worldgen-no-room = In einer Welt der Größe „{ $size }“ ist kein Platz für diese Zivilisationen und Vorkommen: Wähle eine größere Welt oder setze weniger Zivilisationen in einen Erdteil
