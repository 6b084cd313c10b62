### The checks of scope and type.
