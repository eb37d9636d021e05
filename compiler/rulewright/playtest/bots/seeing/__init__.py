"""What a seat may see, as tokens. Nothing else of a game reaches the learner."""
