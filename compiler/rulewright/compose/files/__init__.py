"""Finding and reading the files of a pack and of its variants."""
