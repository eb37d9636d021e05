"""How a policy is trained: it plays itself, and moves towards the answers that paid."""
