"""What each person may see of a fight."""
