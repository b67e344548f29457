"""The window, its pages and widgets, and the theme. No rules, no SQL, no HTTP."""
