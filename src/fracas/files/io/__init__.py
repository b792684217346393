"""Finding, reading and writing files, as bytes and as plain data."""
