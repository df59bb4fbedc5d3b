"""The Student page: hints, sub-goals to try, and marking."""
