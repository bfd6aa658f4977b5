"""Small tables written for Liyanna."""
