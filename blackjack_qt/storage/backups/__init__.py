"""Making, pruning and restoring backups."""
