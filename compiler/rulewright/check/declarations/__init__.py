"""What a pack declares: its words, its entries and their fields."""
