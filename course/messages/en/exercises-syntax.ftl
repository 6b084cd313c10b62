# The exercises on scanning and parsing.

