"""The Tour: a run of six tournaments, with tickets, favours and stars. It has no screen."""
