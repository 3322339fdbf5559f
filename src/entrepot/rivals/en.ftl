## The sites lens

sites-none = No good site is charted yet
sites-legend = Good sites for a port; 1 is the best
