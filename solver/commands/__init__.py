"""The commands of `subgoal`. Each imports its heavy modules only when it runs."""
