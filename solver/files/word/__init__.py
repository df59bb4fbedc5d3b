"""Read a Word file as Word shows it."""
