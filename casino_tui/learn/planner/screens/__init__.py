"""The planner's two pages."""
