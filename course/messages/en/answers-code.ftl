# The mistakes in quadruples, code and storage.

