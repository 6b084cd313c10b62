. vigenere.pas, tuned (model-written). Both routines are inlined. Must be loaded at 0.
. The text is bytes; the key is words, each a letter's distance from 'a'.
CIPHER  START   0
        BASE    FIRST
FIRST   CLEAR   X
        LDS     #9
FILL    RMO     S,A
        MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        DIV     #2048
        ADD     #97
        COMP    #123
        JLT     PUT
        LDA     #32
PUT     STCH    TEXT,X
        TIX     #3000
        JLT     FILL
        LDT     #3
        CLEAR   L               . 3 * pairs
. Encipher: X = i - 1, B = 3 * (k - 1), S = 3 * keylen. The high bytes of A are 0.
ROUND   CLEAR   X
        CLEAR   B
        LDS     #21
CODE    LDCH    TEXT,X
        COMP    #97
        JLT     SKIP
        COMP    #122
        JGT     SKIP
        ADD     KEY
        COMP    #123
        JLT     STORE
        SUB     #26
STORE   STCH    TEXT,X
        ADDR    T,B
        COMPR   B,S
        JEQ     REWIND
SKIP    TIX     #3000
        JLT     CODE
        J       COUNT
REWIND  CLEAR   B
        TIX     #3000
        JLT     CODE
. Doubles: S = the character before.
COUNT   LDCH    TEXT
        LDX     #1
PAIR    RMO     A,S
AGAIN   LDCH    TEXT,X
        COMPR   A,S
        JEQ     DOUBLE
        TIX     #3000
        JLT     PAIR
        J       REKEY
DOUBLE  ADDR    T,L
        TIX     #3000
        JLT     AGAIN
REKEY   LDA     TURN
        RMO     A,X
        RMO     A,B
        DIV     #7
        MUL     #7
        SUBR    A,B
        MULR    T,B
        LDCH    TEXT-1,X
        COMP    #32
        JEQ     SAME
        SUB     #97
        STA     KEY
SAME    TIX     #121
        STX     TURN
        JLT     ROUND
        DIVR    T,L
        STL     PAIRS
        CLEAR   X
        CLEAR   S
        LDT     #31
SUM     MULR    T,S
        CLEAR   A
        LDCH    TEXT,X
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     MODULO
        SUBR    A,S
        TIX     #3000
        JLT     SUM
        STS     CHECK
        LDA     PAIRS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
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
MODULO  WORD    100003
TURN    WORD    1
PAIRS   RESW    1
CHECK   RESW    1
TEXT    RESB    3000
KEY     WORD    11,0,13,19,4,17,13 . out of PC range, so B is added
        END     FIRST
