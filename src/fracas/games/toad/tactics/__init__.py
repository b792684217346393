"""How the computer plays ToAd."""
