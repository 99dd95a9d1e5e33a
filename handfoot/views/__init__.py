"""HTML for the built pages and the live ones alike. Addresses start with "~/", which stands for the site's root."""
