"""The database's tables, and the migrations between its versions."""
