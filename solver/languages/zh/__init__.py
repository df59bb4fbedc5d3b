"""All that the solver knows of Chinese, beside `assets/lexicon` and `assets/wording`."""
