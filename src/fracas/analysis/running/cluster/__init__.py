"""Plays batches on the workers of a Dask scheduler."""

from fracas.analysis.running.cluster.connection import cluster_at

__all__ = ["cluster_at"]
