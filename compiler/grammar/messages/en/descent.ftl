procedures-too-large = at `{ $name }` the procedures pass their limit of { $depth } levels and { $size } symbols
