. round_robin.pas, tuned (model-written). Each field is an array of its own; T = 3.
. A job with left = -1 stands after the last one and ends each round.
ROBIN   START   0
FIRST   LDT     #3
BATCH   CLEAR   X
        LDB     #300
        CLEAR   L
        LDS     SEED
FILL    RMO     S,A
        MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        DIV     #128
        ADD     #200
        STA     NEED,X
        STA     LEFT,X
        RMO     S,A
        DIV     #5
        MUL     NEG5
        ADDR    S,A
        ADD     #4
        STA     SLICE,X
        STL     TURNS,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        STS     SEED
. The schedule: S = clock, L = 3 * waiting, B = slice.
        CLEAR   S
        LDL     #300
        LDX     NEG3
        J       NEXT
MORE    SUBR    B,A
        STA     LEFT,X
        ADDR    B,S
        LDA     TURNS,X
        ADD     #1
        STA     TURNS,X
NEXT    ADDR    T,X
LOOK    LDA     LEFT,X
        COMP    #0
        JEQ     NEXT
        LDB     SLICE,X
        COMPR   A,B
        JGT     MORE
        COMP    #0
        JLT     ROUND
        ADDR    A,S
        STS     FINISH,X
        CLEAR   A
        STA     LEFT,X
        LDA     TURNS,X
        ADD     #1
        STA     TURNS,X
        SUBR    T,L
        J       NEXT
ROUND   CLEAR   X
        COMPR   L,X
        JGT     LOOK
        STS     CLOCK
        LDB     #300
        LDA     CHECK
SUM     MUL     #7
        ADD     FINISH,X
        SUB     NEED,X
        ADD     TURNS,X
        RMO     A,S
        DIV     MODULO
        MUL     NEGMOD
        ADDR    S,A
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        STA     CHECK
        LDA     BATCHS
        SUB     #1
        STA     BATCHS
        COMP    #0
        JGT     BATCH
        LDA     CLOCK
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
. PRINT writes A (not negative) in decimal; PUTC writes the low byte of A.
PRINT   LDX     #8
PDIGIT  RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     #10
        SUBR    A,S
        LDA     #1
        SUBR    A,X
        LDA     #48
        ADDR    S,A
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JGT     PDIGIT
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        LDCH    DIGITS,X
        WD      OUTDEV
        TIX     #8
        JLT     PWAIT
        RSUB
PUTC    TD      OUTDEV
        JEQ     PUTC
        WD      OUTDEV
        RSUB
OUTDEV  BYTE    X'01'
DIGITS  RESB    8
.
MODULO  WORD    100003
NEGMOD  WORD    -100003
NEG3    WORD    -3
NEG5    WORD    -5
SEED    WORD    3
BATCHS  WORD    60
CHECK   WORD    0
CLOCK   RESW    1
LEFT    RESW    100
        WORD    -1
SLICE   RESW    100
        WORD    0
NEED    RESW    100
TURNS   RESW    100
FINISH  RESW    100
        END     FIRST
