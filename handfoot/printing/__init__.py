"""Things to print. One content model feeds both the browser and the PDFs."""
