"""Names, words and pages, as people type and read them."""
