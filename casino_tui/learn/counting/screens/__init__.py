"""The screens of the counting drill and the course."""
