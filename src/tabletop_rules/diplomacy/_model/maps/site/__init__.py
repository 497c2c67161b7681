"""A variant's folder from webDiplomacy or vDiplomacy. Its PHP is read as text, and never run."""
