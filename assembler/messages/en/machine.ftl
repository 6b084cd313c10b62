## What each operation does. `word`, `byte`, `float` and `address` stand for its operand.

effect-lda = A = word
effect-ldx = X = word
effect-ldl = L = word
effect-sta = word = A
effect-stx = word = X
effect-stl = word = L
effect-add = A = A + word
effect-sub = A = A - word
effect-mul = A = A * word
effect-div = A = A / word
effect-comp = compare A with word
effect-tix = X = X + 1, then compare X with word
effect-jeq = jump to address if CC is =
effect-jgt = jump to address if CC is >
effect-jlt = jump to address if CC is <
effect-j = jump to address
effect-and = A = A and word
effect-or = A = A or word
effect-jsub = L = PC, then jump to address
effect-rsub = jump to the address in L
effect-ldch = low byte of A = byte
effect-stch = byte = low byte of A
effect-addf = F = F + float
effect-subf = F = F - float
effect-mulf = F = F * float
effect-divf = F = F / float
effect-ldb = B = word
effect-lds = S = word
effect-ldf = F = float
effect-ldt = T = word
effect-stb = word = B
effect-sts = word = S
effect-stf = float = F
effect-stt = word = T
effect-compf = compare F with float
effect-addr = { $r2 } = { $r2 } + { $r1 }
effect-subr = { $r2 } = { $r2 } - { $r1 }
effect-mulr = { $r2 } = { $r2 } * { $r1 }
effect-divr = { $r2 } = { $r2 } / { $r1 }
effect-compr = compare { $r1 } with { $r2 }
effect-shiftl = rotate { $r1 } left by { $n } bits
effect-shiftr = shift { $r1 } right by { $n } bits, copying its sign
effect-rmo = { $r2 } = { $r1 }
effect-svc = call the supervisor with code { $n }
effect-clear = { $r1 } = 0
effect-tixr = X = X + 1, then compare X with { $r1 }
effect-float = F = A as a float
effect-fix = A = F as an integer
effect-norm = normalise F
effect-lps = load SW, PC and the registers from address
effect-sti = interval timer = word
effect-rd = low byte of A = the next byte of the device
effect-wd = send the low byte of A to the device
effect-td = test whether the device is ready
effect-stsw = word = SW
effect-ssk = protection key of address = A
effect-sio = start channel A on the channel program at S
effect-hio = halt channel A
effect-tio = test channel A
