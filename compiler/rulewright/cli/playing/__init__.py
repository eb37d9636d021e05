"""A whole game at the terminal. It knows no game: all that it shows comes from views."""
