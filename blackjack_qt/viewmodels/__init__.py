"""View-models, table models, worker threads and wording. QtCore only, no widgets."""
