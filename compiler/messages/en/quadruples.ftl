### Quadruples, data flow and the optimiser.
