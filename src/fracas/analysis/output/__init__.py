"""Results as pages and as HTML reports."""
