"""Native nations, independent powers, and rumours of lost cities."""
