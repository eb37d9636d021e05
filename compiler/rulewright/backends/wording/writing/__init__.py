"""What sentences are made with: words, marks, pronouns and layout. It words no rule itself."""
