"""Settings, the card server, backups and licences."""
