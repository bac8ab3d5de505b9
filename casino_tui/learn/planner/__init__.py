"""The planner: what a trip would cost, and what counting would win."""
