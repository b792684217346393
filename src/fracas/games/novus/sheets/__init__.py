"""The rules outside a fight: from a sheet as it is written to one that is tallied."""
