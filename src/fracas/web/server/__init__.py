"""The server: its socket, who gets in, its folder and its workers."""
