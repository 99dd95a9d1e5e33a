"""Any position: a whole table to set up, share and play on."""
