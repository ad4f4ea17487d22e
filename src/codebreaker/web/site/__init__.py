"""The pages, and the scripts, styles and images that they load."""
