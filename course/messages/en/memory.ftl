## Arrays at an address

base-address-note = Each array or record that has a name of its own is taken to start at { $base }.
storage-at-addresses-title = Storage, with addresses
decimal-without-base = in `layout`, `--decimal` applies to `--base-address`, which is missing
expected-decimal-address = with `--decimal`, an address is a whole number from 0 to 1048575
no-cells-to-draw = an array whose bounds are letters has no cells to draw
  .help = give the letters values, as in `CONST l = 1; u = 10;`
