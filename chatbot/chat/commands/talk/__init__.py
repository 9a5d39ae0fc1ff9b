"""The commands of table talk."""
