"""What the browser shows. All text goes through `tag`, which escapes it."""
