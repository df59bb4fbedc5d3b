"""One training loop for every model. Imports no UI package."""
