"""MicroPython never evaluates annotations, so the import only has to succeed."""

annotations = None
