"""What CSV and Excel sheets share: rows, headers, and which cells hold text."""
