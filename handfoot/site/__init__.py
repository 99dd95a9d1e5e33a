"""Building the site. Nothing here ships to the browser."""
