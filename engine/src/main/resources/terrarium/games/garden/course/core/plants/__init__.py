"""Plants, their varieties and their species."""
