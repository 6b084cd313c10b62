; ---------------------------------------------------------------------------------------------------------------------
; The runtime: what the sections of assembly do on SIC/XE, over a few functions of the C library.
; A number that is given to @rt.fault is the code of a run-time error, which @rt.reason puts in words.

declare i32 @getchar()
declare i32 @putchar(i32)
declare i32 @fflush(i8*)
declare i32 @dprintf(i32, i8*, ...)
declare i8* @memmove(i8*, i8*, i64)
declare i8* @memset(i8*, i32, i64)
declare i64 @time(i8*)
declare void @exit(i32) noreturn
declare i32 @pthread_attr_init(i8*)
declare i32 @pthread_attr_setstacksize(i8*, i64)
declare i32 @pthread_create(i64*, i8*, i8* (i8*)*, i8*)
declare i32 @pthread_join(i64, i8*)
declare double @llvm.fabs.f64(double)

; ----- Starting and stopping

; The program runs in a thread with a stack of 256 MiB, since the usual one holds fewer calls than SIC/XE does.
define i32 @main() {
  %space = alloca [32 x i64]
  %attributes = bitcast [32 x i64]* %space to i8*
  %thread = alloca i64
  call i32 @pthread_attr_init(i8* %attributes)
  call i32 @pthread_attr_setstacksize(i8* %attributes, i64 268435456)
  %error = call i32 @pthread_create(i64* %thread, i8* %attributes, i8* (i8*)* @rt.start, i8* null)
  %is.started = icmp eq i32 %error, 0
  br i1 %is.started, label %wait, label %fail
wait:
  %id = load i64, i64* %thread
  call i32 @pthread_join(i64 %id, i8* null)
  ret i32 0
fail:
  call void @rt.fault(i24 12)
  unreachable
}

define internal i8* @rt.start(i8* %unused) {
  %here = alloca i8
  %top = ptrtoint i8* %here to i64
  %limit = sub i64 %top, 251658240
  store i64 %limit, i64* @rt.native.limit
  call void @rt.program()
  ret i8* null
}

; The system has only a byte for the status, so any other is 255.
define internal void @XHALT(i24 %status) {
  %fits = icmp ult i24 %status, 256
  %byte = select i1 %fits, i24 %status, i24 255
  %wide = zext i24 %byte to i32
  call void @exit(i32 %wide)
  unreachable
}

define internal i24 @XSEED() {
  %now = call i64 @time(i8* null)
  %seed = trunc i64 %now to i24
  ret i24 %seed
}

; ----- Run-time errors

; The line of the source that is running.
@rt.line = internal global i32 0
@rt.format.reason = private constant [19 x i8] c"run-time error: %s\00"
@rt.format.value = private constant [5 x i8] c": %d\00"
@rt.format.line = private constant [13 x i8] c" at line %d\0A\00"

define internal void @rt.report(i24 %code, i1 %has.value, i24 %value) noreturn cold {
  call i32 @fflush(i8* null)
  %reason = call i8* @rt.reason(i24 %code)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([19 x i8]* @rt.format.reason to i8*), i8* %reason)
  br i1 %has.value, label %which, label %where
which:
  %wide = sext i24 %value to i32
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([5 x i8]* @rt.format.value to i8*), i32 %wide)
  br label %where
where:
  %line = load i32, i32* @rt.line
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([13 x i8]* @rt.format.line to i8*), i32 %line)
  call void @exit(i32 3)
  unreachable
}

define internal void @rt.fault(i24 %code) noreturn cold {
  call void @rt.report(i24 %code, i1 false, i24 0)
  unreachable
}

define internal void @rt.fault.if(i1 %is.wrong, i24 %code) {
  br i1 %is.wrong, label %wrong, label %right
wrong:
  call void @rt.fault(i24 %code)
  unreachable
right:
  ret void
}

define internal void @XFAULT(i24 %code, double %value) {
  call void @rt.fault(i24 %code)
  unreachable
}

; Only the first three errors are about a value.
define internal void @rt.check(i24 %value, i24 %low, i24 %high, i24 %code, i24 %scale) {
  %is.low = icmp slt i24 %value, %low
  %is.high = icmp sgt i24 %value, %high
  %is.outside = or i1 %is.low, %is.high
  br i1 %is.outside, label %wrong, label %right
wrong:
  %has.value = icmp ult i24 %code, 3
  %shown = sdiv i24 %value, %scale
  call void @rt.report(i24 %code, i1 %has.value, i24 %shown)
  unreachable
right:
  ret void
}

; ----- Memory. It has room for any address and any length of 24 bits, so nothing can reach outside it.

@rt.memory = internal global [33554432 x i8] zeroinitializer

define internal i8* @rt.at(i24 %address) {
  %offset = zext i24 %address to i64
  %pointer = getelementptr [33554432 x i8], [33554432 x i8]* @rt.memory, i64 0, i64 %offset
  ret i8* %pointer
}

define internal i24 @rt.load.byte(i24 %address) {
  %pointer = call i8* @rt.at(i24 %address)
  %byte = load i8, i8* %pointer
  %word = zext i8 %byte to i24
  ret i24 %word
}

define internal void @rt.store.byte(i24 %address, i24 %word) {
  %pointer = call i8* @rt.at(i24 %address)
  %byte = trunc i24 %word to i8
  store i8 %byte, i8* %pointer
  ret void
}

; A word has its high byte first.
define internal i24 @rt.load.word(i24 %address) {
  %first = call i8* @rt.at(i24 %address)
  %second = getelementptr i8, i8* %first, i64 1
  %third = getelementptr i8, i8* %first, i64 2
  %high = load i8, i8* %first
  %middle = load i8, i8* %second
  %low = load i8, i8* %third
  %high.wide = zext i8 %high to i24
  %middle.wide = zext i8 %middle to i24
  %low.wide = zext i8 %low to i24
  %high.bits = shl i24 %high.wide, 16
  %middle.bits = shl i24 %middle.wide, 8
  %upper = or i24 %high.bits, %middle.bits
  %word = or i24 %upper, %low.wide
  ret i24 %word
}

define internal void @rt.store.word(i24 %address, i24 %word) {
  %first = call i8* @rt.at(i24 %address)
  %second = getelementptr i8, i8* %first, i64 1
  %third = getelementptr i8, i8* %first, i64 2
  %high.bits = lshr i24 %word, 16
  %middle.bits = lshr i24 %word, 8
  %high = trunc i24 %high.bits to i8
  %middle = trunc i24 %middle.bits to i8
  %low = trunc i24 %word to i8
  store i8 %high, i8* %first
  store i8 %middle, i8* %second
  store i8 %low, i8* %third
  ret void
}

; Puts the first value of a variable, or a constant string or set, in its place.
define internal void @rt.place(i24 %address, i8* %bytes, i24 %size) {
  %target = call i8* @rt.at(i24 %address)
  %count = zext i24 %size to i64
  call i8* @memmove(i8* %target, i8* %bytes, i64 %count)
  ret void
}

define internal void @XMOVE(i24 %to, i24 %from, i24 %size) {
  %source = call i8* @rt.at(i24 %from)
  call void @rt.place(i24 %to, i8* %source, i24 %size)
  ret void
}

define internal void @XCLEAR(i24 %address, i24 %size) {
  %target = call i8* @rt.at(i24 %address)
  %count = zext i24 %size to i64
  call i8* @memset(i8* %target, i32 0, i64 %count)
  ret void
}

; ----- Activation records. One starts with its static link and its level. Address 0 stands for the main program's.

@rt.stack.top = internal global i24 1048576
@rt.native.limit = internal global i64 0
; While a GOTO is leaving routines: the number of its label, and the record in which it arrives.
@rt.goto.label = internal global i32 0
@rt.goto.record = internal global i24 0

; The first record along the static links that is at this level or further out.
define internal i24 @rt.outer(i24 %start, i24 %wanted) {
entry:
  br label %test
test:
  %record = phi i24 [ %start, %entry ], [ %link, %onward ]
  %field = add i24 %record, 3
  %level = call i24 @rt.load.word(i24 %field)
  %is.found = icmp sle i24 %level, %wanted
  br i1 %is.found, label %done, label %onward
onward:
  %link = call i24 @rt.load.word(i24 %record)
  br label %test
done:
  ret i24 %record
}

; Pushes a record for a routine that can be seen from the record %caller.
define internal i24 @rt.enter(i24 %caller, i24 %level, i24 %size) {
  %here = alloca i8
  %depth = ptrtoint i8* %here to i64
  %limit = load i64, i64* @rt.native.limit
  %is.deep = icmp ult i64 %depth, %limit
  %record = load i24, i24* @rt.stack.top
  %top = add i24 %record, %size
  %is.past = icmp slt i24 %top, 0
  %is.full = or i1 %is.deep, %is.past
  call void @rt.fault.if(i1 %is.full, i24 12)
  store i24 %top, i24* @rt.stack.top
  %outside = sub i24 %level, 1
  %link = call i24 @rt.outer(i24 %caller, i24 %outside)
  call void @rt.store.word(i24 %record, i24 %link)
  %field = add i24 %record, 3
  call void @rt.store.word(i24 %field, i24 %level)
  ret i24 %record
}

; ----- Integers. A checked operation finds the true result in 64 bits.

define internal i24 @rt.fit(i64 %exact) {
  %word = trunc i64 %exact to i24
  %kept = sext i24 %word to i64
  %overflows = icmp ne i64 %kept, %exact
  call void @rt.fault.if(i1 %overflows, i24 5)
  ret i24 %word
}

define internal i24 @rt.checked.add(i24 %a, i24 %b) {
  %wide.a = sext i24 %a to i64
  %wide.b = sext i24 %b to i64
  %exact = add i64 %wide.a, %wide.b
  %word = call i24 @rt.fit(i64 %exact)
  ret i24 %word
}

define internal i24 @rt.checked.sub(i24 %a, i24 %b) {
  %wide.a = sext i24 %a to i64
  %wide.b = sext i24 %b to i64
  %exact = sub i64 %wide.a, %wide.b
  %word = call i24 @rt.fit(i64 %exact)
  ret i24 %word
}

define internal i24 @rt.checked.mul(i24 %a, i24 %b) {
  %wide.a = sext i24 %a to i64
  %wide.b = sext i24 %b to i64
  %exact = mul i64 %wide.a, %wide.b
  %word = call i24 @rt.fit(i64 %exact)
  ret i24 %word
}

define internal i32 @rt.quotient(i24 %a, i24 %b) {
  %is.zero = icmp eq i24 %b, 0
  call void @rt.fault.if(i1 %is.zero, i24 4)
  %wide.a = sext i24 %a to i32
  %wide.b = sext i24 %b to i32
  %exact = sdiv i32 %wide.a, %wide.b
  ret i32 %exact
}

define internal i24 @rt.div(i24 %a, i24 %b) {
  %exact = call i32 @rt.quotient(i24 %a, i24 %b)
  %word = trunc i32 %exact to i24
  ret i24 %word
}

define internal i24 @rt.checked.div(i24 %a, i24 %b) {
  %quotient = call i32 @rt.quotient(i24 %a, i24 %b)
  %exact = sext i32 %quotient to i64
  %word = call i24 @rt.fit(i64 %exact)
  ret i24 %word
}

define internal i24 @rt.mod(i24 %a, i24 %b) {
  %quotient = call i24 @rt.div(i24 %a, i24 %b)
  %multiple = mul i24 %quotient, %b
  %remainder = sub i24 %a, %multiple
  ret i24 %remainder
}

define internal i24 @rt.abs(i24 %a) {
  %is.negative = icmp slt i24 %a, 0
  %negated = sub i24 0, %a
  %word = select i1 %is.negative, i24 %negated, i24 %a
  ret i24 %word
}

define internal i24 @rt.checked.abs(i24 %a) {
  %word = call i24 @rt.abs(i24 %a)
  %overflows = icmp slt i24 %word, 0
  call void @rt.fault.if(i1 %overflows, i24 5)
  ret i24 %word
}

; A negative count gives 0. No more than 36 places are needed to show an overflow.
define internal i64 @rt.shifted(i24 %a, i24 %count) {
  %is.few = icmp ult i24 %count, 36
  %places = select i1 %is.few, i24 %count, i24 36
  %wide.places = zext i24 %places to i64
  %wide.a = sext i24 %a to i64
  %shifted = shl i64 %wide.a, %wide.places
  %is.negative = icmp slt i24 %count, 0
  %exact = select i1 %is.negative, i64 0, i64 %shifted
  ret i64 %exact
}

define internal i24 @rt.shl(i24 %a, i24 %count) {
  %exact = call i64 @rt.shifted(i24 %a, i24 %count)
  %word = trunc i64 %exact to i24
  ret i24 %word
}

define internal i24 @rt.checked.shl(i24 %a, i24 %count) {
  %exact = call i64 @rt.shifted(i24 %a, i24 %count)
  %word = call i24 @rt.fit(i64 %exact)
  ret i24 %word
}

define internal i24 @rt.shr(i24 %a, i24 %count) {
  %is.few = icmp ult i24 %count, 24
  %shifted = lshr i24 %a, %count
  %word = select i1 %is.few, i24 %shifted, i24 0
  ret i24 %word
}

; By repeated squaring. A negative exponent gives 1 DIV the power, which is that same power of 1 DIV the base.
define internal i24 @rt.power(i24 %base, i24 %exponent) {
entry:
  %is.negative = icmp slt i24 %exponent, 0
  br i1 %is.negative, label %invert, label %test
invert:
  %inverse = call i24 @rt.div(i24 1, i24 %base)
  br label %test
test:
  %product = phi i24 [ 1, %entry ], [ 1, %invert ], [ %product.next, %bit ]
  %square = phi i24 [ %base, %entry ], [ %inverse, %invert ], [ %square.next, %bit ]
  %bits = phi i24 [ %exponent, %entry ], [ %exponent, %invert ], [ %bits.next, %bit ]
  %is.done = icmp eq i24 %bits, 0
  br i1 %is.done, label %done, label %bit
bit:
  %is.set = trunc i24 %bits to i1
  %factor = select i1 %is.set, i24 %square, i24 1
  %product.next = mul i24 %product, %factor
  %square.next = mul i24 %square, %square
  %bits.next = lshr i24 %bits, 1
  br label %test
done:
  ret i24 %product
}

; 24 factors show whether there is overflow.
define internal i24 @rt.checked.power(i24 %base, i24 %exponent) {
entry:
  br label %test
test:
  %product = phi i24 [ 1, %entry ], [ %product.next, %factor ]
  %count = phi i24 [ 0, %entry ], [ %count.next, %factor ]
  %is.wanted = icmp slt i24 %count, %exponent
  %is.few = icmp slt i24 %count, 24
  %goes.on = and i1 %is.wanted, %is.few
  br i1 %goes.on, label %factor, label %done
factor:
  %product.next = call i24 @rt.checked.mul(i24 %product, i24 %base)
  %count.next = add i24 %count, 1
  br label %test
done:
  %word = call i24 @rt.power(i24 %base, i24 %exponent)
  ret i24 %word
}

; ----- Reals. A double holds every 48-bit float exactly, so each result is a double that is rounded to 36 bits.
; The least floats are subnormal as doubles, and are lifted by 2^64 while they are worked on.

; To nearest, and a tie to even. A carry out of the fraction lands in the exponent.
define internal double @rt.round.fraction(double %real) {
  %bits = bitcast double %real to i64
  %kept = lshr i64 %bits, 17
  %odd = and i64 %kept, 1
  %half = add i64 %odd, 65535
  %raised = add i64 %bits, %half
  %cut = and i64 %raised, -131072
  %rounded = bitcast i64 %cut to double
  ret double %rounded
}

define internal double @rt.round(double %exact) {
  %magnitude = call double @llvm.fabs.f64(double %exact)
  %is.tiny = fcmp olt double %magnitude, 0x0010000000000000           ; 2^-1022
  br i1 %is.tiny, label %tiny, label %ordinary
ordinary:
  %rounded = call double @rt.round.fraction(double %exact)
  %size = call double @llvm.fabs.f64(double %rounded)
  %overflows = fcmp ugt double %size, 0x7FDFFFFFFFFE0000              ; the greatest float
  call void @rt.fault.if(i1 %overflows, i24 6)
  ret double %rounded
tiny:
  %lifted = fmul double %exact, 0x43F0000000000000                    ; 2^64
  %lifted.rounded = call double @rt.round.fraction(double %lifted)
  %lifted.size = call double @llvm.fabs.f64(double %lifted.rounded)
  %underflows = fcmp olt double %lifted.size, 0x03E0000000000000      ; the least float, lifted
  %lowered = fmul double %lifted.rounded, 0x3BF0000000000000          ; 2^-64
  %result = select i1 %underflows, double 0.0, double %lowered
  ret double %result
}

define internal double @rt.fdiv(double %a, double %b) {
  %is.zero = fcmp oeq double %b, 0.0
  call void @rt.fault.if(i1 %is.zero, i24 4)
  %exact = fdiv double %a, %b
  %rounded = call double @rt.round(double %exact)
  ret double %rounded
}

; A real of 2^62 or more has only zeros in its low 24 bits, so 2^62 itself can stand for it.
define internal i64 @rt.whole(double %real) {
  %magnitude = call double @llvm.fabs.f64(double %real)
  %is.huge = fcmp oge double %magnitude, 0x43D0000000000000
  %bounded = select i1 %is.huge, double 0x43D0000000000000, double %real
  %exact = fptosi double %bounded to i64
  ret i64 %exact
}

define internal i24 @rt.fix(double %real) {
  %exact = call i64 @rt.whole(double %real)
  %word = trunc i64 %exact to i24
  ret i24 %word
}

define internal i24 @rt.checked.fix(double %real) {
  %exact = call i64 @rt.whole(double %real)
  %word = call i24 @rt.fit(i64 %exact)
  ret i24 %word
}

; In memory a real is a sign, an exponent e of 11 bits and a fraction f of 36, and means 0.f * 2^(e - 1024).
define internal double @rt.load.real(i24 %address) {
  %second = add i24 %address, 3
  %high = call i24 @rt.load.word(i24 %address)
  %low = call i24 @rt.load.word(i24 %second)
  %high.wide = zext i24 %high to i64
  %low.wide = zext i24 %low to i64
  %high.bits = shl i64 %high.wide, 24
  %bits = or i64 %high.bits, %low.wide
  %fraction = and i64 %bits, 68719476735
  %negated = sub i64 0, %fraction
  %is.negative = icmp slt i24 %high, 0
  %signed = select i1 %is.negative, i64 %negated, i64 %fraction
  %whole = sitofp i64 %signed to double
  %upper = lshr i64 %bits, 36
  %exponent = and i64 %upper, 2047
  ; 2^(e - 1024) itself may be subnormal, so the scaling takes two steps.
  %is.small = icmp ult i64 %exponent, 1024
  %first.scale = select i1 %is.small, double 0x3D90000000000000, double 0x3DB0000000000000   ; 2^-38, 2^-36
  %adjustment = select i1 %is.small, i64 1, i64 -1
  %field = add i64 %exponent, %adjustment
  %scale.bits = shl i64 %field, 52
  %second.scale = bitcast i64 %scale.bits to double
  %scaled = fmul double %whole, %first.scale
  %real = fmul double %scaled, %second.scale
  ret double %real
}

; The double 1.m * 2^(E - 1023) is the float 0.1m * 2^(E + 2 - 1024).
define internal void @rt.store.real(i24 %address, double %real) {
  %magnitude = call double @llvm.fabs.f64(double %real)
  %is.tiny = fcmp olt double %magnitude, 0x0010000000000000
  %lift = select i1 %is.tiny, double 0x43F0000000000000, double 1.0
  %adjustment = select i1 %is.tiny, i64 -62, i64 2
  %lifted = fmul double %magnitude, %lift
  %double = bitcast double %lifted to i64
  %field = lshr i64 %double, 52
  %exponent = add i64 %field, %adjustment
  %exponent.bits = shl i64 %exponent, 36
  %shifted = lshr i64 %double, 17
  %after.point = and i64 %shifted, 34359738367
  %fraction = or i64 %after.point, 34359738368
  %is.negative = fcmp olt double %real, 0.0
  %sign = select i1 %is.negative, i64 140737488355328, i64 0
  %unsigned = or i64 %exponent.bits, %fraction
  %signed = or i64 %sign, %unsigned
  %is.zero = fcmp oeq double %real, 0.0
  %bits = select i1 %is.zero, i64 0, i64 %signed
  %high.bits = lshr i64 %bits, 24
  %high = trunc i64 %high.bits to i24
  %low = trunc i64 %bits to i24
  %second = add i24 %address, 3
  call void @rt.store.word(i24 %address, i24 %high)
  call void @rt.store.word(i24 %second, i24 %low)
  ret void
}

; ----- Output

; Whether something has been written since the last read, and so may be a prompt.
@rt.has.written = internal global i1 false

define internal void @rt.put(i24 %character) {
  %wide = zext i24 %character to i32
  call i32 @putchar(i32 %wide)
  store i1 true, i1* @rt.has.written
  ret void
}

; Writes the blanks that a text of this length needs to fill a width.
define internal void @rt.pad(i24 %length, i24 %width) {
entry:
  br label %test
test:
  %filled = phi i24 [ %length, %entry ], [ %filled.next, %blank ]
  %is.short = icmp slt i24 %filled, %width
  br i1 %is.short, label %blank, label %done
blank:
  call void @rt.put(i24 32)
  %filled.next = add i24 %filled, 1
  br label %test
done:
  ret void
}

define internal void @XWRLN() {
  call void @rt.put(i24 10)
  ret void
}

define internal void @XWRCHR(i24 %character, i24 %width) {
  call void @rt.pad(i24 1, i24 %width)
  call void @rt.put(i24 %character)
  ret void
}

define internal void @XWRTXT(i24 %address, i24 %length, i24 %width) {
entry:
  call void @rt.pad(i24 %length, i24 %width)
  br label %test
test:
  %count = phi i24 [ 0, %entry ], [ %count.next, %write ]
  %is.left = icmp slt i24 %count, %length
  br i1 %is.left, label %write, label %done
write:
  %place = add i24 %address, %count
  %character = call i24 @rt.load.byte(i24 %place)
  call void @rt.put(i24 %character)
  %count.next = add i24 %count, 1
  br label %test
done:
  ret void
}

; Writes the digits of an unsigned number. The first comes out last, when the length is known, after the blanks and the sign.
define internal void @rt.digits(i24 %number, i24 %length, i24 %width, i1 %is.negative) {
  %rest = udiv i24 %number, 10
  %is.first = icmp eq i24 %rest, 0
  br i1 %is.first, label %first, label %earlier
earlier:
  %longer = add i24 %length, 1
  call void @rt.digits(i24 %rest, i24 %longer, i24 %width, i1 %is.negative)
  br label %digit
first:
  call void @rt.pad(i24 %length, i24 %width)
  br i1 %is.negative, label %sign, label %digit
sign:
  call void @rt.put(i24 45)
  br label %digit
digit:
  %value = urem i24 %number, 10
  %character = add i24 %value, 48
  call void @rt.put(i24 %character)
  ret void
}

define internal void @XWRINT(i24 %number, i24 %width) {
  %is.negative = icmp slt i24 %number, 0
  %magnitude = call i24 @rt.abs(i24 %number)
  %length = select i1 %is.negative, i24 2, i24 1
  call void @rt.digits(i24 %magnitude, i24 %length, i24 %width, i1 %is.negative)
  ret void
}

@rt.format.character = private constant [3 x i8] c"%c\00"

define internal void @XWRERR(i24 %character) {
  %wide = zext i24 %character to i32
  call i32 @fflush(i8* null)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([3 x i8]* @rt.format.character to i8*), i32 %wide)
  ret void
}

; There is no disk. A program that opens a file is refused, so only the routines for the standard files name this.
define internal i24 @XDISK(i24 %command, i24 %file, i24 %argument) {
  ret i24 -5
}

; ----- Input

; What was read and not yet taken, or 0. The end of the input, which a zero byte is too, stays here as -1.
@rt.ahead = internal global i24 0

define internal i24 @XPEEK() {
  %ahead = load i24, i24* @rt.ahead
  %is.there = icmp ne i24 %ahead, 0
  br i1 %is.there, label %there, label %wait
there:
  ret i24 %ahead
wait:
  %has.written = load i1, i1* @rt.has.written
  br i1 %has.written, label %prompt, label %read
prompt:
  call i32 @fflush(i8* null)
  store i1 false, i1* @rt.has.written
  br label %read
read:
  %wide = call i32 @getchar()
  %byte = trunc i32 %wide to i24
  %is.end = icmp sle i24 %byte, 0
  %character = select i1 %is.end, i24 -1, i24 %byte
  store i24 %character, i24* @rt.ahead
  ret i24 %character
}

define internal i24 @XGET() {
  %character = call i24 @XPEEK()
  %is.end = icmp slt i24 %character, 0
  br i1 %is.end, label %end, label %take
take:
  store i24 0, i24* @rt.ahead
  ret i24 %character
end:
  ret i24 26
}

; Skips past the next LF, CR or CR LF.
define internal void @XRDLN() {
  br label %next
next:
  %character = call i24 @XPEEK()
  call i24 @XGET()
  switch i24 %character, label %next [ i24 -1, label %done  i24 10, label %done  i24 13, label %return ]
return:
  %following = call i24 @XPEEK()
  %is.feed = icmp eq i24 %following, 10
  br i1 %is.feed, label %next, label %done
done:
  ret void
}

define internal i24 @XRDINT() {
  br label %look
look:
  %first = call i24 @XPEEK()
  %is.end = icmp slt i24 %first, 0
  call void @rt.fault.if(i1 %is.end, i24 10)
  %is.blank = icmp sle i24 %first, 32
  br i1 %is.blank, label %blank, label %start
blank:
  call i24 @XGET()
  br label %look
start:
  %is.minus = icmp eq i24 %first, 45
  %is.plus = icmp eq i24 %first, 43
  %is.signed = or i1 %is.minus, %is.plus
  %most = select i1 %is.minus, i32 8388608, i32 8388607
  br i1 %is.signed, label %sign, label %radix
sign:
  call i24 @XGET()
  br label %radix
radix:
  %mark = call i24 @XPEEK()
  %is.hex = icmp eq i24 %mark, 36
  %base = select i1 %is.hex, i32 16, i32 10
  br i1 %is.hex, label %dollar, label %digit
dollar:
  call i24 @XGET()
  br label %digit
digit:
  %so.far = phi i32 [ 0, %radix ], [ 0, %dollar ], [ %number, %digit ]
  %character = call i24 @XGET()
  %decimal = sub i24 %character, 48
  %is.decimal = icmp ult i24 %decimal, 10
  %small = or i24 %character, 32
  %letter = sub i24 %small, 97
  %is.a.to.f = icmp ult i24 %letter, 6
  %is.letter = and i1 %is.a.to.f, %is.hex
  %lettered = add i24 %letter, 10
  %value = select i1 %is.decimal, i24 %decimal, i24 %lettered
  %is.digit = or i1 %is.decimal, %is.letter
  %is.other = xor i1 %is.digit, true
  call void @rt.fault.if(i1 %is.other, i24 9)
  %wide = zext i24 %value to i32
  %tens = mul i32 %so.far, %base
  %number = add i32 %tens, %wide
  %is.large = icmp ugt i32 %number, %most
  call void @rt.fault.if(i1 %is.large, i24 11)
  %following = call i24 @XPEEK()
  %goes.on = icmp sgt i24 %following, 32
  br i1 %goes.on, label %digit, label %done
done:
  %magnitude = trunc i32 %number to i24
  %negated = sub i24 0, %magnitude
  %word = select i1 %is.minus, i24 %negated, i24 %magnitude
  ret i24 %word
}

; ----- The heap, which grows down from the end of the first MiB as far as @rt.data.end.
; The word before a block is its header: its size with that word, which is negative if the block is free.

@rt.heap.bottom = internal global i24 1048576
; The bytes that have been disposed since @rt.join last ran.
@rt.heap.disposed = internal global i24 0
; The header of the first block of the free list; each holds that of the next.
@rt.heap.free = internal global i24 0

; Takes a block from the free list, or else a fresh one, until the disposed bytes come to half of the room.
define internal i24 @XNEW(i24 %bytes) {
entry:
  %is.huge = icmp sgt i24 %bytes, 1048576
  call void @rt.fault.if(i1 %is.huge, i24 13)
  %is.empty = icmp slt i24 %bytes, 1
  %some = select i1 %is.empty, i24 1, i24 %bytes
  %with.header = add i24 %some, 5
  %words = udiv i24 %with.header, 3
  %wanted = mul i24 %words, 3
  br label %search
search:
  %has.joined = phi i1 [ false, %entry ], [ %has.joined, %unlist ], [ true, %join ]
  %first = load i24, i24* @rt.heap.free
  %is.listed = icmp ne i24 %first, 0
  br i1 %is.listed, label %listed, label %unlisted
listed:
  %mark = call i24 @rt.load.word(i24 %first)
  %whole = sub i24 0, %mark
  %left.over = sub i24 %whole, %wanted
  %can.split = icmp sge i24 %left.over, 6
  br i1 %can.split, label %split, label %unlist
split:
  %left.mark = sub i24 0, %left.over
  call void @rt.store.word(i24 %first, i24 %left.mark)
  %part = add i24 %first, %left.over
  br label %take
unlist:
  %link = add i24 %first, 3
  %next = call i24 @rt.load.word(i24 %link)
  store i24 %next, i24* @rt.heap.free
  %is.small = icmp slt i24 %left.over, 0
  br i1 %is.small, label %search, label %take
unlisted:
  %bottom = load i24, i24* @rt.heap.bottom
  %lower = sub i24 %bottom, %wanted
  %data.end = load i24, i24* @rt.data.end
  %room = sub i24 %lower, %data.end
  %disposed = load i24, i24* @rt.heap.disposed
  %twice = add i24 %disposed, %disposed
  %has.plenty = icmp slt i24 %twice, %room
  %is.fresh = or i1 %has.plenty, %has.joined
  br i1 %is.fresh, label %fresh, label %join
join:
  call void @rt.join()
  br label %search
fresh:
  %is.full = icmp slt i24 %room, 0
  call void @rt.fault.if(i1 %is.full, i24 13)
  store i24 %lower, i24* @rt.heap.bottom
  br label %take
take:
  %header = phi i24 [ %part, %split ], [ %first, %unlist ], [ %lower, %fresh ]
  %size = phi i24 [ %wanted, %split ], [ %whole, %unlist ], [ %wanted, %fresh ]
  call void @XCLEAR(i24 %header, i24 %size)
  call void @rt.store.word(i24 %header, i24 %size)
  %block = add i24 %header, 3
  ret i24 %block
}

; Only a program without checks can dispose of a block twice.
define internal void @XFREE(i24 %block) {
  %header = sub i24 %block, 3
  %size = call i24 @rt.load.word(i24 %header)
  %is.in.use = icmp sgt i24 %size, 0
  br i1 %is.in.use, label %free, label %done
free:
  %mark = sub i24 0, %size
  call void @rt.store.word(i24 %header, i24 %mark)
  %before = load i24, i24* @rt.heap.disposed
  %after = add i24 %before, %size
  store i24 %after, i24* @rt.heap.disposed
  br label %done
done:
  ret void
}

; Joins each run of free blocks into one, and lists it. A run at the very bottom leaves the heap.
define internal void @rt.join() {
entry:
  store i24 0, i24* @rt.heap.disposed
  %bottom = load i24, i24* @rt.heap.bottom
  br label %test
test:
  %header = phi i24 [ %bottom, %entry ], [ %after, %in.use ], [ %end, %shrink ], [ %end, %list ]
  %is.inside = icmp ult i24 %header, 1048576
  br i1 %is.inside, label %block, label %done
block:
  %size = call i24 @rt.load.word(i24 %header)
  %is.spoilt = icmp eq i24 %size, 0
  call void @rt.fault.if(i1 %is.spoilt, i24 14)
  %is.free = icmp slt i24 %size, 0
  br i1 %is.free, label %run, label %in.use
in.use:
  %after = add i24 %header, %size
  br label %test
run:
  %last = phi i24 [ %header, %block ], [ %end, %run ]
  %last.mark = phi i24 [ %size, %block ], [ %end.mark, %run ]
  %end = sub i24 %last, %last.mark
  %end.mark = call i24 @rt.load.word(i24 %end)
  %end.is.inside = icmp ult i24 %end, 1048576
  %end.is.free = icmp slt i24 %end.mark, 0
  %goes.on = and i1 %end.is.inside, %end.is.free
  br i1 %goes.on, label %run, label %ended
ended:
  %is.lowest = icmp eq i24 %header, %bottom
  br i1 %is.lowest, label %shrink, label %list
shrink:
  store i24 %end, i24* @rt.heap.bottom
  br label %test
list:
  %mark = sub i24 %header, %end
  call void @rt.store.word(i24 %header, i24 %mark)
  %link = add i24 %header, 3
  %next = load i24, i24* @rt.heap.free
  call void @rt.store.word(i24 %link, i24 %next)
  store i24 %header, i24* @rt.heap.free
  br label %test
done:
  ret void
}
