"""A way to get a map's picture later, which is light enough to go to every worker."""

from pathlib import Path
from typing import NamedTuple


class Backdrop(NamedTuple):
    path: Path
    is_an_export: bool
    frame: tuple[float, float, float, float]
    squares: tuple[int, int]

    def __call__(self, longest: int) -> bytes:
        """A JPEG of just the grid's squares, with no side longer than that."""
        from fracas.files.maps.map_file import read_map
        from fracas.files.maps.pictures import Frame, as_jpeg, decoded, fitted

        content = read_map(self.path, self.is_an_export).picture()
        image, _ = decoded(fitted(content, Frame(*self.frame), *self.squares), 1)
        image.thumbnail((longest, longest))
        return as_jpeg(image)
