"""The composition root: it makes the workers, view-models and pages, and connects them."""
