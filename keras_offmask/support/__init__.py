"""Small helpers that know nothing about offence."""
