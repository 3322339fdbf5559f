encyclopedia-title = Encyclopedia
encyclopedia-subtitle = The rules of this game, mods included
encyclopedia-search = Search
encyclopedia-nothing-found = No page speaks of that.
encyclopedia-pages = Pages
encyclopedia-chapters = Chapters
encyclopedia-contents = Contents
