"""Relations, endeavours and peace deals, as one seat sees them."""
