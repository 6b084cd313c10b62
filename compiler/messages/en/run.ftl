### Run-time errors, and the interpreters.
