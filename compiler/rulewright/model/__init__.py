"""The checked pack: frozen dataclasses that every back end reads and none can alter."""
