"""Learns the values of a team's options by self-play. See training/README.md."""
