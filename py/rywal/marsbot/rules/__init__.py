"""The base rules. They name no expansion or corporation: those plug into the hooks."""
