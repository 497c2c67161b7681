"""A position as text for a language model."""
