"""Raw text to `Problem`: language, quantities with spans and units, questions. Imports no torch."""
