"""From a file to named rows, and from named rows to terms."""
