"""What surrounds every request: limits, headers, a path prefix and error replies."""
