"""The declaration, the war that follows it, the endings and the score."""
