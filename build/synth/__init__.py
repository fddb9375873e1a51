"""Physical models of the sounds of a pub card table."""
