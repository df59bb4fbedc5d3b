"""What teachers and students do with a solution."""
