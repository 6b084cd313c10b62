# The mistakes of chapters 1 to 4.

