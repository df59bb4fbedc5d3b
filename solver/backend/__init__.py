"""`subgoal serve`, and the client through which the app uses it."""
