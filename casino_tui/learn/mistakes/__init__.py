"""My mistakes: what a person got wrong, asked again until it is learned."""
