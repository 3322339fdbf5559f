## The sites lens

sites-none = Noch ist kein guter Platz erkundet
sites-legend = Gute Plätze für einen Hafen; 1 ist der beste
