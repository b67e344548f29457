"""What is kept on disk: the database, its backups and the settings. No Qt."""
