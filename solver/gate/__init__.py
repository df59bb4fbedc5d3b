"""Which candidate to show, and whether it deserves to be called an answer."""
