"""The builder's Balance tab: balance, study, gauntlet and simulate, on the draft as it stands."""
