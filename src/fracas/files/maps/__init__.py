"""The GM's own maps: pictures, and exports with the walls drawn in."""
