"""No-limit Texas Hold'em. The main menu loads `info`, so nothing here may load pokerkit."""
