"""Results in words: answers, steps, the typeset system and the trace."""
