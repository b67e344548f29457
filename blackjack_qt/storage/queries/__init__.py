"""Reading and writing the database, a module for each subject."""
