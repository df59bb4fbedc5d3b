"""What each quantity and each step of a plan means in its story. Rules only: they never write a plan."""
