"""Making and editing encounters in forms."""
