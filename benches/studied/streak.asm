. streak.pas, tuned (model-written).
. SOLVE takes the offsets of gain[low] in X and gain[high] in S, and returns sum in A,
. front in S, back in T and best in X. B = stack pointer.
STREAK  START   0
FIRST   CLEAR   X
        LDT     #3
        +LDB    #4500
        LDS     SEED
FILL    RMO     S,A
        MUL     #117
        +ADD    #4321
        +AND    #65535
        RMO     A,S
        SHIFTR  A,9
        SUB     #64
        STA     GAIN,X
        ADDR    T,X
        COMPR   X,B
        JLT     FILL
        STS     SEED
        CLEAR   X
        +LDS    #4497
        +LDB    #FRAME
        JSUB    SOLVE
        ADDR    T,S
        ADDR    X,S
        SUBR    A,S
        LDA     TOP
        COMPR   X,A
        JLT     LESS
        STX     TOP
LESS    LDA     CHECK
        MUL     #13
        ADDR    S,A
        RMO     A,S
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        STS     CHECK
        LDA     PASSES
        SUB     #1
        STA     PASSES
        COMP    #0
        JGT     FIRST
        LDA     TOP
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
        BASE    FRAME
SOLVE   COMPR   X,S
        JLT     SPLIT
        LDA     GAIN,X
        COMP    #0
        JGT     PROFIT
        CLEAR   S
        CLEAR   T
        CLEAR   X
        RSUB
PROFIT  RMO     A,S
        RMO     A,T
        RMO     A,X
        RSUB
SPLIT   STL     RETURN
        LDL     #21
        ADDR    L,B             . push
        STS     HIGH
        RMO     X,A
        ADDR    S,A
        DIV     #6
        MUL     #3
        RMO     A,S
        ADD     #3
        STA     UPPER
        JSUB    SOLVE
        STA     SUM
        STS     FRONT
        STT     BACK
        STX     BEST
        LDX     UPPER
        LDS     HIGH
        JSUB    SOLVE
        RMO     A,L             . sum2
        ADD     BACK
        COMPR   A,T
        JLT     BACKOK
        RMO     A,T
BACKOK  LDA     BEST
        COMPR   A,X
        JLT     ACROSS
        RMO     A,X
ACROSS  LDA     BACK
        ADDR    S,A
        COMPR   A,X
        JLT     BESTOK
        RMO     A,X
BESTOK  LDA     SUM
        ADDR    S,A
        LDS     FRONT
        COMPR   A,S
        JLT     JOINED
        RMO     A,S
JOINED  LDA     SUM
        ADDR    L,A
        LDL     #21
        SUBR    L,B             . pop
        J       @RETURN
        NOBASE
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
MODULO  WORD    99991
SEED    WORD    17
PASSES  WORD    90
TOP     WORD    0
CHECK   WORD    0
GAIN    RESW    1500
FRAME   RESW    98              . out of PC range, so addressed by B
RETURN  EQU     FRAME
HIGH    EQU     FRAME+3
UPPER   EQU     FRAME+6
SUM     EQU     FRAME+9
FRONT   EQU     FRAME+12
BACK    EQU     FRAME+15
BEST    EQU     FRAME+18
        END     FIRST
