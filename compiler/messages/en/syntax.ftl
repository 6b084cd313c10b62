### The scanner and the parsers.
