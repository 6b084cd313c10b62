# Documents with `sicpas` blocks.

