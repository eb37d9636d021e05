"""What can be learnt from a checked pack without playing it. Pure functions over the model."""
