. move_to_front.pas, tuned (model-written). Must be loaded at 0.
. A node is three words: next, key and hits. Nil is a node that is given the wanted key,
. and HEAD serves as the next field of a node before the first.
. A = wanted, X = p, S = before, T = nil, B = requests left, L = -1.
FRONT   START   0
FIRST   LDT     #NIL
        +LDB    #20000
        LDL     NEG1
TOUCH   LDA     SEED
        MUL     #109
        ADD     #853
        +AND    #65535
        STA     SEED
        DIV     #400
        STA     NIL+3
        LDX     #HEAD
SEEK    RMO     X,S
        LDX     0,X
        COMP    3,X
        JLT     SEEK
        JGT     SEEK
        COMPR   X,T
        JEQ     INSERT
        LDA     6,X
        ADD     #1
        STA     6,X
        LDA     0,X             . unlinking and relinking the first node changes nothing
        STS     BEFORE
        STA     @BEFORE
LINK    LDA     HEAD
        STA     0,X
        STX     HEAD
        ADDR    L,B
        RMO     B,A
        COMP    #0
        JGT     TOUCH
        LDX     HEAD
SUM     MUL     #13             . A = check, which starts at 0
        RMO     A,S
        LDA     3,X
        MUL     6,X
        ADDR    A,S
        RMO     S,A
        DIV     MODULO
        MUL     NEGMOD
        ADDR    S,A
        LDX     0,X
        COMPR   X,T
        JGT     SUM
        STA     CHECK
        LDA     SIZE
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
INSERT  LDX     FREE
        STA     3,X
        LDA     #1
        STA     6,X
        ADD     SIZE
        STA     SIZE
        LDA     #9
        ADDR    X,A
        STA     FREE
        J       LINK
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
NEG1    WORD    -1
SEED    WORD    5
SIZE    WORD    0
CHECK   RESW    1
BEFORE  RESW    1
HEAD    WORD    NIL
FREE    WORD    HEAP
NIL     RESW    3
HEAP    RESW    600
        END     FIRST
