"""What the editor and the table share: a guarded local server, and the page's parts in static/."""
