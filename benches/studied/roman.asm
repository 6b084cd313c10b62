. roman.pas, tuned (model-written). Both CASEs are tables, indexed through B.
. Writing: X = len, and A, S, T = the letters for one, five and ten.
. Reading: X = i - 1, S = v, T = last, L = sum.
ROMAN   START   0
ARMS    WORD    D0
        WORD    D1
        WORD    D2
        WORD    D3
        WORD    D4
        WORD    D5
        WORD    D6
        WORD    D7
        WORD    D8
        WORD    D9
VALUE   EQU     ARMS            . indexed by 3 * the code of the letter
        RESW    57
        WORD    100             . C
        WORD    500             . D
        RESW    4
        WORD    1               . I
        RESW    2
        WORD    50              . L
        WORD    1000            . M
        RESW    8
        WORD    5               . V
        RESW    1
        WORD    10              . X
        RESB    2048            . out of PC range, so the tables are addressed by B
        BASE    ARMS
FIRST   LDA     #1
AGAIN   STA     PASS
NUMBER  STA     N
        CLEAR   X
        DIV     #1000
        LDB     #3
        MULR    A,B
        MUL     NEG1K
        ADD     N
        STA     REST
        LDA     #77
        JSUB    @ARMS
        LDA     REST
        DIV     #100
        LDB     #3
        MULR    A,B
        MUL     NEG100
        ADD     REST
        STA     REST
        LDA     #67
        LDS     #68
        LDT     #77
        JSUB    @ARMS
        LDA     REST
        DIV     #10
        LDB     #3
        MULR    A,B
        MUL     NEG10
        ADD     REST
        STA     REST
        LDA     #88
        LDS     #76
        LDT     #67
        JSUB    @ARMS
        LDB     REST
        LDA     #3
        MULR    A,B
        LDA     #73
        LDS     #86
        LDT     #88
        JSUB    @ARMS
        STX     LEN
        LDS     LETTRS
        ADDR    X,S
        STS     LETTRS
        CLEAR   X
        CLEAR   L
        LDT     #1000
READ    LDCH    TEXT,X
        LDB     #3
        MULR    A,B
        LDS     VALUE
        ADDR    S,L
        COMPR   T,S
        JLT     LESS
        RMO     S,T
        TIX     LEN
        JLT     READ
CHECK   LDA     N
        COMPR   A,L
        JEQ     RIGHT
        J       NEXT
LESS    SUBR    T,L
        SUBR    T,L
        RMO     S,T
        TIX     LEN
        JLT     READ
        J       CHECK
RIGHT   LDX     GOOD
        TIXR    X
        STX     GOOD
NEXT    ADD     #1
        COMP    #4000
        JLT     NUMBER
        LDA     PASS
        ADD     #1
        COMP    #15
        JLT     AGAIN
        LDA     LETTRS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     GOOD
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
. The arms of digit. TIXR only steps X.
D8      RMO     A,T
        RMO     S,A
        STCH    TEXT,X
        TIXR    X
        RMO     T,A
D3      STCH    TEXT,X
        TIXR    X
D2      STCH    TEXT,X
        TIXR    X
D1      STCH    TEXT,X
        TIXR    X
D0      RSUB
D4      STCH    TEXT,X
        TIXR    X
D5      RMO     S,A
        STCH    TEXT,X
        TIXR    X
        RSUB
D6      STCH    TEXT+1,X
        RMO     S,A
        STCH    TEXT,X
        TIXR    X
        TIXR    X
        RSUB
D7      STCH    TEXT+1,X
        STCH    TEXT+2,X
        RMO     S,A
        STCH    TEXT,X
        LDA     #3
        ADDR    A,X
        RSUB
D9      STCH    TEXT,X
        TIXR    X
        RMO     T,A
        STCH    TEXT,X
        TIXR    X
        RSUB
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
NEG1K   WORD    -1000
NEG100  WORD    -100
NEG10   WORD    -10
LETTRS  WORD    0
GOOD    WORD    0
PASS    RESW    1
N       RESW    1
REST    RESW    1
LEN     RESW    1
TEXT    RESB    15
        END     FIRST
