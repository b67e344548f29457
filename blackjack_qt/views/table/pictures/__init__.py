"""The pictures that the felt's sprites show."""
