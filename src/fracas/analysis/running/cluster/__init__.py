"""Plays batches on the workers of a Dask scheduler."""
