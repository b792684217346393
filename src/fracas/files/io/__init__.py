"""Finding, reading and writing files: bytes, and plain data."""
