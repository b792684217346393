"""The pages for a party between its fights."""
