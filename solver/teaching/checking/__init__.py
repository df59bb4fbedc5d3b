"""Mark a student's typed working against a solution."""
