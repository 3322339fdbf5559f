"""How the computer plays native nations and rumours."""
