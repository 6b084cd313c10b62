### Code generation.

internal-error = internal error in the compiler: { $fault }
program-too-large = the program does not fit the machine's 1 MiB: it has { $code } bytes of code and { $data } of data
  .code = -O2 and --no-checks each make the code shorter
compiled-at-o2 = at -O3 the program does not fit the machine's memory, so it is compiled at -O2
largest-variables = of the variables, { $sizes }
variable-size = `{ $name }` takes { $size } bytes
