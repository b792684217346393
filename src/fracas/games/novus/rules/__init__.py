"""The rules of a fight, by topic. Book figures are constants; house ones come from `House`."""
