"""A live fight, for any game and any face: commands, questions, saves, and who sees what."""
