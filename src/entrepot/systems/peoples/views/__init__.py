"""What a seat is shown of native nations and rumours."""
