"""From a file to rows of cells under known headings."""
