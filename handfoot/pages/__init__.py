"""The parts of pages that depend on the house, at build time and in the browser."""
