# The exercises of chapters 1 to 4.

