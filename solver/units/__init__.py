"""Units of measure: their spellings, dimensions and exact sizes."""
