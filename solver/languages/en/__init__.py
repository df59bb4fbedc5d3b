"""All that the solver knows of English, beside `assets/lexicon` and `assets/wording`."""
