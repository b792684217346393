"""Effects, powers, traits and the rest of what monsters do. It is all house rules."""
