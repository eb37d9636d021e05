"""The editor's routes, and who may call them."""
