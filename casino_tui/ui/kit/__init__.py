"""What every screen is made of: a canvas, text, fields, menus, keys and playback."""
