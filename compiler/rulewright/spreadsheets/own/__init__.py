"""What a designer's own list brings besides cards: kinds, fields, pictures and a look."""
