"""Puts load and faults on servers that it starts itself, on loopback."""
