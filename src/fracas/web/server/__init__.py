"""What every page rests on: the socket, who gets in, the folder and the workers."""
