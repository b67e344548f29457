"""A table in use: joins round, shoe, purses and saving. Plain blocking code, no Qt."""
