. bases.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
TRIAL   LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #15
        DIV     RANGE
        ADD     #2
        RMO     A,B
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #100
        DIV     RANGE
        MUL     #100
        RMO     A,S
        LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #100
        DIV     RANGE
        ADDR    A,S
        STS     NUMBER
. B = base, S = n, T = length + 1. A new digit pushes the others along.
        LDT     #1
DIGIT   RMO     S,A
        DIVR    B,S
        RMO     S,L
        MULR    B,L
        SUBR    L,A
        COMP    #10
        JLT     SMALL
        ADD     #7
SMALL   ADD     #48
        STA     HELD
        RMO     T,X
        LDL     #1
        SUBR    L,X
        COMPR   X,L
        JLT     FRONT
SHIFT   LDCH    TEXT-1,X
        STCH    TEXT,X
        SUBR    L,X
        COMPR   X,L
        JGT     SHIFT
        JEQ     SHIFT
FRONT   LDA     HELD
        STCH    TEXT
        ADDR    L,T
        COMPR   S,L
        JGT     DIGIT
        JEQ     DIGIT
        SUBR    L,T
        LDA     SIZE
        ADDR    T,A
        STA     SIZE
. Read it back into S, which is 0 by now. X is 0 too.
        CLEAR   A
READ    LDCH    TEXT,X
        COMP    #57
        JGT     ALPHA
        COMP    #48
        JLT     SKIP
        SUB     #48
TAKE    MULR    B,S
        ADDR    A,S
SKIP    TIXR    T
        JLT     READ
        LDA     NUMBER
        COMPR   A,S
        JLT     NEXT
        JGT     NEXT
        LDA     RIGHT
        ADD     #1
        STA     RIGHT
NEXT    LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     TRIAL
        LDA     RIGHT
        LDB     #32
        JSUB    SHOW
        LDA     LETTER
        LDB     #32
        JSUB    SHOW
        LDA     SIZE
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
ALPHA   COMP    #65
        JLT     SKIP
        COMP    #70
        JGT     SKIP
        SUB     #55
        RMO     A,L
        LDA     LETTER
        ADD     #1
        STA     LETTER
        RMO     L,A
        J       TAKE
. SHOW writes A (not negative) in decimal, then the character in B.
SHOW    LDS     #10
        LDT     #1
SCALE   RMO     A,X
        DIVR    T,X
        COMPR   X,S
        JLT     EMIT
        MULR    S,T
        J       SCALE
EMIT    RMO     A,X
        DIVR    T,A
        ADD     #48
BUSY    TD      SCREEN
        JEQ     BUSY
        WD      SCREEN
        SUB     #48
        MULR    T,A
        SUBR    A,X
        DIVR    S,T
        RMO     T,A
        COMP    #0
        RMO     X,A
        JGT     EMIT
        RMO     B,A
BUSY2   TD      SCREEN
        JEQ     BUSY2
        WD      SCREEN
        RSUB
SCREEN  BYTE    X'01'
SEED    WORD    1
MASK    WORD    65535
RANGE   WORD    65536
RIGHT   WORD    0
LETTER  WORD    0
SIZE    WORD    0
LEFT    WORD    25000
NUMBER  RESW    1
HELD    RESW    1
TEXT    RESB    255
        END     MAIN
