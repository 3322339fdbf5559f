api-no-game = No game is open.
api-chair-left = The chair has been left.
api-chair-passed = The chair has passed.
api-server-lost = The game's server is not answering. Every order it accepted is saved. This page will carry on by itself once the host’s “entrepot play” is running again.
api-host-keeps-seat = This is the host's browser, so it keeps the host's seat. To try a friend's link, open it in a private window.
