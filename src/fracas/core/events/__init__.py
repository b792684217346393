"""What happened, as records, and the words for them."""
