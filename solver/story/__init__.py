"""A problem as the reader finds it, in types that hold no words of any language."""
