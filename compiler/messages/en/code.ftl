### Code generation.

internal-error = internal error in the compiler: { $fault }
