"""New numbers where a nearby one will not do: times, options, patterns and inequalities."""
