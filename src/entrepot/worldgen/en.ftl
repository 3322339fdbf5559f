worldgen-too-little-sea = the map has too little sea for every nation's ship to start on
worldgen-no-room = a { $size } world has no room for these civilizations and deposits: choose a larger world, or put fewer civilizations in one land
