"""Learns a team's values and places by self-play. See training/README.md."""
