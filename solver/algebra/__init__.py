"""The expression language and its exact solving. Imports no torch."""
