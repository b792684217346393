"""Which fracas this is."""

from importlib.metadata import version

from fracas.core import generator

__version__ = version("fracas")
COMPILED = not generator.__file__.endswith((".py", ".pyc"))
