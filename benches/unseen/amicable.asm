. amicable.pas, tuned (model-written).
. DIVSUM takes n in S and leaves the total in T; X = d, B = 1.
AMICAB  START   0
FIRST   LDB     #1
NEXT    LDS     NUM
        JSUB    DIVSUM
        COMPR   T,S
        JGT     ABUND
        JEQ     PERF
        LDA     TALLY
        ADD     #1
        STA     TALLY
MORE    LDA     NUM
        ADD     #1
        STA     NUM
        +COMP   #11001
        JLT     NEXT
        LDX     #TEXT0
        JSUB    PUTS
        LDA     TALLY
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     TALLY+3
        JSUB    PRINT
        LDX     #TEXT2
        JSUB    PUTS
        LDA     TALLY+6
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
HALT    J       HALT
PERF    LDA     TALLY+3
        ADD     #1
        STA     TALLY+3
        J       MORE
ABUND   LDA     TALLY+6
        ADD     #1
        STA     TALLY+6
        STT     SUM
        RMO     T,S
        JSUB    DIVSUM
        RMO     T,A
        COMP    NUM
        JLT     MORE
        JGT     MORE
        LDA     NUM
        JSUB    PRINT
        LDX     #TEXT4
        JSUB    PUTS
        LDA     SUM
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
        J       MORE
DIVSUM  LDT     #1
        LDX     #1
        J       STEPD
TRY     RMO     S,A
        DIVR    X,A
        MULR    X,A
        COMPR   A,S
        JLT     STEPD
        DIVR    X,A
        ADDR    A,T
        ADDR    X,T
STEPD   ADDR    B,X
        RMO     X,A
        MULR    X,A
        COMPR   A,S
        JLT     TRY
        JGT     BACK
        ADDR    X,T
BACK    RSUB
.
. PRINT writes A (not negative) in decimal; PUTS writes the text at X, up to a zero byte.
PRINT   LDX     #7
PNEXT   RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     =-10
        ADDR    S,A
        ADD     #48
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JEQ     PDONE
        LDA     #1
        SUBR    A,X
        RMO     T,A
        J       PNEXT
PDONE   LDA     #DIGITS
        ADDR    A,X
PUTS    CLEAR   A
PCHAR   LDCH    0,X
        COMP    #0
        JEQ     PBACK
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        WD      OUTDEV
        TIXR    X
        J       PCHAR
PBACK   RSUB
OUTDEV  BYTE    X'01'
DIGITS  BYTE    X'000000000000000000'
        LTORG
TEXT0   BYTE    C"deficient \0"
TEXT1   BYTE    C", perfect \0"
TEXT2   BYTE    C", abundant \0"
TEXT3   BYTE    C"\n\0"
TEXT4   BYTE    C" and \0"
.
NUM     WORD    2
TALLY   WORD    0,0,0
SUM     WORD    0
        END     FIRST
