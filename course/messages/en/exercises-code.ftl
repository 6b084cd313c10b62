# The exercises on quadruples, code and storage.

