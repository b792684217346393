"""What a GM can ask: simulate, balance, study, gauntlet, odds and replay."""
