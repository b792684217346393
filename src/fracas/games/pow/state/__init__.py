"""What the rules work on: sheets, fighters, the fight and the house figures."""
