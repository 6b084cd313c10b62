## Bounds that are letters

needs-numeric-bounds = here the bounds of `{ $ty }` must be numbers
  .help = an array with letters for bounds has only an address formula; give the letters values with CONST
