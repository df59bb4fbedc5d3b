"""Read a printed page, from a PDF or a photo: marks with their places, then lines, then problems."""
