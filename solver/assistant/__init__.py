"""The optional language model. What it writes is data, which is parsed, tied to the story and judged."""
