"""From a file's keys to a tallied sheet, and from that to a page."""
