"""Cards: their faces and backs, and where each goes on a page."""
