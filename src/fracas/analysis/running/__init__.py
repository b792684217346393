"""Playing many fights, here, in workers or on a cluster."""
