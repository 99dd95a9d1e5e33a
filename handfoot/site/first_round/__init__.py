"""The first five minutes: a short guided round, played out when the site is built so that it never waits for Python."""
